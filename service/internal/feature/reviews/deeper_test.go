package reviews

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// ask gives the kind of refusal, or 0.
func (d *desk) ask(game, action int, decision bot.Decision) refusal.Kind {
	d.t.Helper()
	d.now = d.now.Add(time.Second)
	g, err := d.Game(d.t.Context(), fmt.Sprint(game))
	if err == nil {
		err = d.AskDeeper(d.t.Context(), g, Question{action, decision})
	}
	if refused, ok := refusal.From(err); ok {
		return refused.Kind
	} else if err != nil {
		d.t.Fatal(err)
	}
	return 0
}

func (d *desk) looks(game int) []DeeperLook {
	d.t.Helper()
	looks, err := d.DeeperLooks(d.t.Context(), fmt.Sprint(game))
	if err != nil {
		d.t.Fatal(err)
	}
	return looks
}

func TestOnlyADecisionThatWasMadeCanBeAskedAbout(t *testing.T) {
	d := newDesk(t, storetest.Open(t), 5)
	g, err := d.Game(t.Context(), "5")
	var questions [][]Question
	for action := -1; action <= len(g.Actions); action++ {
		questions = append(questions, g.Questions(action))
	}
	const want = "[[] [{0 play}] [{1 cube}] [{1 cube}] [{3 play}] [{4 cube} {4 play}] []]"
	if fmt.Sprint(questions) != want || err != nil {
		t.Errorf("got %v: %v", questions, err)
	}
	for _, q := range []Question{{0, bot.CubeDecision}, {2, bot.CubeDecision}, {5, bot.PlayDecision}, {-1, bot.PlayDecision}, {0, "all"}} {
		if kind := d.ask(5, q.Action, q.Decision); kind != refusal.Invalid {
			t.Errorf("%v: %d", q, kind)
		}
	}
	if kind := d.ask(6, 0, bot.PlayDecision); kind != refusal.NotFound {
		t.Errorf("a game that has not ended: %d", kind)
	}
}

func TestDeeperLooksAreBoundedKeptAndWithinTheShare(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		d := newDesk(t, db, 9)
		for _, c := range []struct {
			game, action int
			want         refusal.Kind
		}{{5, 3, 0}, {5, 3, 0}, {5, 0, refusal.TooMany}, {3, 0, 0}, {4, 0, 0}, {6, 0, refusal.TooMany}} {
			if kind := d.ask(c.game, c.action, bot.PlayDecision); kind != c.want {
				t.Errorf("%+v: got %d", c, kind)
			}
		}
		d.wantWork(-5)
		d.now = d.now.Add(24 * time.Second)
		d.look(2)
		d.wantWork(2) // a page that is open does not wait for the rest to end
		d.now = d.now.Add(time.Second)
		d.wantWork(8)
		d.now = d.now.Add(9 * time.Second)
		d.wantWork(-3)

		if kind := d.ask(5, 3, bot.PlayDecision) + d.ask(5, 0, bot.PlayDecision); kind != 0 {
			t.Errorf("after the first look: %d", kind)
		}
		if looks := d.looks(5); len(looks) != 2 || !looks[0].Pending || looks[1].Pending || looks[1].Result.Trials != 103 {
			t.Errorf("got %+v", looks)
		}
	})
}

func TestAGameHasOnlySoManyDeeperLooks(t *testing.T) {
	d := newDesk(t, storetest.Open(t), 5)
	err := d.db.Write(t.Context(), func(tx *store.Tx) (err error) {
		for action := range looksOfAGame {
			err = errors.Join(err, tx.QueueDeeperLook(store.DeeperLook{GameID: "5", Action: 10 + action}))
		}
		return err
	})
	if kind := d.ask(5, 0, bot.PlayDecision); kind != refusal.TooMany || err != nil {
		t.Errorf("got %d: %v", kind, err)
	}
}

func TestADeeperLookThatFailsIsGivenUp(t *testing.T) {
	d := newDesk(t, storetest.Open(t), 5)
	d.share, d.fault = 0, errors.New("no result")
	d.ask(5, 0, bot.PlayDecision)
	for range tries {
		d.wantWork(-5)
	}
	d.fault = nil
	d.ask(5, 0, bot.PlayDecision)
	d.wantWork()
	if looks := d.looks(5); len(looks) != 1 || looks[0].Pending || looks[0].Result != nil {
		t.Errorf("got %+v", looks)
	}
}
