package engine_test

import (
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

// The texts are as release 0.1.0 stored them. They are never edited.
func TestGamesStoredByAReleaseAreRead(t *testing.T) {
	start := Backgammon.Start()
	crawford := must(Match{Length: 5, Score: [2]int{4, 3}, Crawford: true}.Resume(start, Second, centred))
	owned := must(Match{}.Resume(start, First, Cube{2, First}))
	for text, want := range map[string]Game{
		"backgammon 4HPwATDgc/ABMA 0 0 0 0 1 -1 0 0 0 0 0 0 0": NewGame(Backgammon),
		"nardy AACA/z8AAID/Pw 0 0 0 0 1 -1 0 0 0 0 0 0 0":      NewGame(LongNardy),
		"backgammon 4HPwATDgc/ABMA 2 1 5 2 1 -1 5 4 3 1 0 0 0": must(crawford.Roll(Dice{5, 2})),
		"backgammon 4HPwATDgc/ABMA 3 0 0 0 2 0 0 0 0 0 0 0 0":  must(owned.Double()),
		"backgammon 4HPwATDgc/ABMA 4 0 0 0 2 0 0 0 0 0 1 2 2":  must(owned.Resign(First, GammonWin)),
	} {
		var got Game
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want {
			t.Errorf("%q is read as %s, not %s: %v", text, got.XGID(), must(want.MarshalText()), err)
		}
	}
}

func TestACutOrPaddedGameTextIsRefused(t *testing.T) {
	whole := string(must(NewGame(Backgammon).MarshalText()))
	for _, text := range []string{"", "backgammon 4HPwATDgc/ABMA 0 0 0 0 1 -1 0 0 0 0 0 0", whole + " 0 0 0 0 0 0 0 0 1"} {
		if new(Game).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read", text)
		}
	}
}
