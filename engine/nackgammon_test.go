package engine_test

import (
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestNackgammonIsBackgammonFromAnotherStart(t *testing.T) {
	game := engine.NewGame(engine.Nackgammon)
	mine, theirs := game.Position().Sides()
	if want := [26]uint8{24: 2, 23: 2, 13: 4, 8: 3, 6: 4}; mine != want || theirs != want {
		t.Fatalf("it starts with %v against %v", mine, theirs)
	}
	action, err := game.ParseAction("1 41: 23/18")
	if err != nil {
		t.Fatal(err)
	}
	match := engine.MatchRecord{Players: [2]string{"Ann", "Bob"}, Games: []engine.Record{{Start: game, Actions: []engine.Action{action}}}}
	file, err := match.Mat()
	if err != nil {
		t.Fatal(err)
	}
	read, err := engine.ParseMat(file)
	if err != nil || read.Games[0].Start != game || !strings.Contains(string(file), `[Variation "NackGammon"]`) {
		t.Errorf("%v from\n%s", err, file)
	}
}
