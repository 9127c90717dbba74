package wording

import (
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

func TestAHeadingNamesTheJacobyRule(t *testing.T) {
	for jacoby, want := range map[bool]string{false: "Backgammon, a single game", true: "Backgammon, a single game with the Jacoby rule"} {
		at := &table.Table{Stage: table.Playing}
		at.Game, _ = engine.Match{Jacoby: jacoby}.Game(engine.Backgammon)
		if got := Heading(at, engine.Backgammon).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
