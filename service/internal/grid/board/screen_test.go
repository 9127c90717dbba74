package board

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

func TestBoardThatAnEarlierEditionDrewIsDrawnWholeOnce(t *testing.T) {
	b := newVenue(t).rez()
	b.call.Fresh = true
	must(t, b.answer())
	shown := b.Screen.Number
	b.call.Fresh, b.Screen.Edition = false, 0
	for _, want := range []int{len(model.Board{}.Prims()), 0} {
		b.call.Reply = &protocol.Reply{}
		must(t, b.answer())
		if got := strings.Count(string(b.call.Reply.Bytes()), "prim|"); got != want || b.Screen.Number != shown {
			t.Errorf("%d prims are drawn as picture %d, want %d as picture %d", got, b.Screen.Number, want, shown)
		}
	}
}

func TestTheTextGivesABotsRollWhileItStepsAndThenItsPlay(t *testing.T) {
	e := newEvening(t).click(owner, "Play Bot")
	must(t, e.Table.Arrange(engine.Backgammon.Start().ID()))
	must(t, e.Table.Roll(engine.First))
	for e.Table.Task(engine.First) != table.Finish {
		glowing := e.Table.Glowing(engine.First)
		must(t, e.Table.Click(engine.First, glowing[len(glowing)-1]))
	}
	must(t, e.Table.Finish(engine.First))
	must(t, e.Table.Roll(engine.Second))
	var texts []string
	must(t, e.draft.BotsAct(t.Context(), func(seen time.Duration) error {
		err := e.show(seen)
		if e.Table.Game.Phase() == engine.Moving {
			texts = append(texts, e.Screen.Shown.Text)
		}
		return err
	}))
	if len(texts) < 3 || len(slices.Compact(texts)) != 1 || !regexp.MustCompile(`\nRolled \d-\d\n`).MatchString(texts[0]) {
		t.Errorf("the bot rolled and stepped under %q", texts)
	}
	if must(t, e.react()); !strings.Contains(e.Screen.Shown.Text, "Last: black rolled") {
		t.Errorf("after the bot's play, the text is %q", e.Screen.Shown.Text)
	}
}
