package engine_test

import (
	"strings"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

func TestPositionIDs(t *testing.T) {
	start := Backgammon.Start()
	after := must(start.ParsePlay(Dice{3, 1}, "8/5 6/5")).Result()
	if start.ID() != "4HPwATDgc/ABMA" || after.ID() != "sGfwATDgc/ABMA" {
		t.Errorf("got %s and %s", start.ID(), after.ID())
	}
	if mine, theirs := after.Pips(); mine != 167 || theirs != 163 {
		t.Errorf("pips %d and %d, want 167 and 163", mine, theirs)
	}
}

func TestParsePlay(t *testing.T) {
	const start, blots = "24x2 13x5 8x3 6x5 / 1x2 12x5 17x3 19x5", "24 13 / 18 19 7"
	for _, c := range []struct {
		position    string
		dice        Dice
		text        string
		want, error string
	}{
		{start, Dice{6, 5}, "24/13", "24/18 18/13", ""},
		{start, Dice{3, 1}, " 6/5,  8/5 ", "8/5 6/5", ""},
		{start, Dice{4, 4}, "13/5(2)", "13/9(2) 9/5(2)", ""},
		{"bar 6 / 22", Dice{3, 1}, "6/5 Bar/22*", "bar/22* 6/5", ""},
		{"2 1 / 19", Dice{6, 1}, "2/0 1/off", "2/off 1/off", ""},
		{blots, Dice{6, 5}, "13/2", "13/8 8/2", ""},
		{blots, Dice{6, 5}, "13/7*/2", "13/7* 7/2", ""},
		{blots, Dice{6, 5}, "24/13", "", "either point"},
		{start, Dice{6, 5}, "24/18", "", "not a legal play"},
		{start, Dice{6, 5}, "24/20 20/13", "", "not a legal play"},
		{start, Dice{6, 5}, "", "", "not a legal play"},
		{start, Dice{6, 5}, "run!", "", "not a move"},
		{start, Dice{1, 1}, "6/5(4) 8/7", "", "more than four"},
	} {
		play, err := position(Backgammon, c.position).ParsePlay(c.dice, c.text)
		if play.String() != c.want || (err == nil) != (c.error == "") || (err != nil && !strings.Contains(err.Error(), c.error)) {
			t.Errorf("%q: got %q, %v; want %q, %s", c.text, play, err, c.want, c.error)
		}
	}
}

func FuzzPositionID(f *testing.F) {
	f.Add("4HPwATDgc/ABMA", uint8(0), 3, 1, "8/5 6/5")
	f.Add("AACA/z8AAID/Pw", uint8(1), 6, 6, "24/18(2)")
	f.Fuzz(func(t *testing.T, id string, v uint8, a, b int, text string) {
		p, err := Variant(v).ParsePosition(id)
		if err != nil {
			return
		}
		if again := must(Variant(v).ParsePosition(p.ID())); again != p {
			t.Fatalf("%s reads back as %s", p.ID(), again.ID())
		}
		if play, err := p.ParsePlay(Dice{a, b}, text); err == nil && !obviousResults(p, Dice{a, b})[play.Result()] {
			t.Fatalf("%q was accepted", text)
		}
	})
}
