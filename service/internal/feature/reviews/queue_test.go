package reviews

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// desk is a queue whose judge takes a second, and knows each game by its match's length. A deeper
// look takes three, and is noted with a minus.
type desk struct {
	*Reviews
	t      *testing.T
	now    time.Time
	judged []int
	fault  error
}

// moves has a play, a double with its take, a play with the cube in hand, and one without.
const moves = "1 31: 8/5 6/5\n2 doubles\n1 takes\n2 42: 8/4 6/4\n1 61: 13/7 8/7\n"

// newDesk queues games 1 to n, the last of them between two bots.
func newDesk(t *testing.T, db *store.DB, n int) *desk {
	d := &desk{t: t, now: time.Unix(1000, 0)}
	judge := func(_ context.Context, game engine.Record) (bot.Review, error) {
		d.now, d.judged = d.now.Add(time.Second), append(d.judged, game.Start.Match().Length)
		return bot.Review{Players: [2]bot.Tally{{Decisions: game.Start.Match().Length}}}, d.fault
	}
	deeper := func(_ context.Context, game engine.Record, action int, _ bot.Decision) (bot.RolloutResult, error) {
		d.now, d.judged = d.now.Add(3*time.Second), append(d.judged, -game.Start.Match().Length)
		return bot.RolloutResult{Trials: 100 + action}, d.fault
	}
	d.Reviews = New(db, func() time.Time { return d.now }, Judge{judge, deeper}, 0.1)
	venue := storetest.Venue(t, db, "Hall")
	for i := 1; i <= n; i++ {
		game, _ := engine.Match{Length: i}.Game(engine.Backgammon)
		start, _ := game.MarshalText()
		o := table.Outcome{Deal: table.Deal{GameID: fmt.Sprint(i)}, Ended: time.Unix(int64(i), 0)}
		if i < n {
			o.Players[0].ID = "ada"
		}
		err := db.Write(t.Context(), func(tx *store.Tx) error {
			return errors.Join(tx.AddGame(store.Game{ID: o.GameID, VenueID: venue, Start: string(start), Actions: moves}), Enqueue(tx, venue, o))
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func (d *desk) look(game int) (*bot.Review, bool) {
	d.t.Helper()
	d.now = d.now.Add(time.Second)
	review, pending, err := d.Look(d.t.Context(), fmt.Sprint(game))
	if err != nil {
		d.t.Fatal(err)
	}
	return review, pending
}

func (d *desk) wantWork(games ...int) {
	d.t.Helper()
	d.judged = nil
	if err := d.Work(d.t.Context()); !errors.Is(err, d.fault) || !slices.Equal(d.judged, games) {
		d.t.Fatalf("judged %v, want %v: %v", d.judged, games, err)
	}
}

func TestWatchedGamesGoFirstAndTheBacklogRests(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		d := newDesk(t, db, 50)
		d.wantWork(49)
		d.wantWork()
		for _, game := range []int{7, 50, 3, 7} {
			if review, pending := d.look(game); review != nil || !pending {
				t.Fatalf("game %d is not pending", game)
			}
		}
		d.wantWork(7, 50, 3)
		if review, pending := d.look(7); pending || review.Players[0].Decisions != 7 {
			t.Errorf("got %v, pending: %t", review, pending)
		}
		d.now = d.now.Add(9 * time.Second)
		d.wantWork(48)
	})
}

func TestAGameNobodyWaitsForAnyMoreGivesWay(t *testing.T) {
	d := newDesk(t, storetest.Open(t), 5)
	d.share = 0
	d.look(1)
	d.now = d.now.Add(time.Minute)
	d.look(2)
	d.wantWork(2)
}

func TestAGameThatCannotBeJudgedIsGivenUp(t *testing.T) {
	d := newDesk(t, storetest.Open(t), 1)
	d.fault = errors.New("no verdict")
	d.look(1)
	for range tries {
		d.wantWork(1)
	}
	d.fault = nil
	d.wantWork()
	if review, pending := d.look(1); review != nil || pending {
		t.Errorf("got %v, pending: %t", review, pending)
	}
}
