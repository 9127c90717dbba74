package engine_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

func TestPlaysAgreeWithGnubg(t *testing.T) {
	for _, r := range references(t) {
		p := must(Backgammon.ParsePosition(r.ID))
		if got := sortedIDs(must(p.Plays(r.Dice))); !slices.Equal(got, r.Results) {
			t.Errorf("%s with %s: got %v, want %v", r.ID, r.Dice, got, r.Results)
		}
	}
}

func TestAwkwardRolls(t *testing.T) {
	for _, c := range []struct {
		rule, position string
		dice           Dice
		plays          string
	}{
		{"both dice if both can be", "24 8 6x13 / 20x4 19x4 18x3 16x2 4x2", Dice{6, 2}, "24/22 8/2"},
		{"the larger of one", "24 1x14 / 19x13 13x2", Dice{6, 5}, "24/18"},
		{"large dice take the highest", "4 2 1 / 19x15", Dice{6, 5}, "4/off 2/off"},
		{"enter first", "bar 6x14 / 20x2 19x13", Dice{5, 3}, "bar/22 22/17; bar/22 6/1"},
		{"the last checker ends it", "3 / 19x15", Dice{6, 5}, "3/off"},
		{"shut out", "bar 6x14 / 20x2 19x13", Dice{6, 5}, ""},
	} {
		var got []string
		for _, play := range must(position(Backgammon, c.position).Plays(c.dice)) {
			got = append(got, play.String())
		}
		if strings.Join(got, "; ") != c.plays {
			t.Errorf("%s: got %q, want %q", c.rule, got, c.plays)
		}
	}
}

func TestNardyVectors(t *testing.T) {
	for i, c := range []struct {
		mover, opponent string
		dice            Dice
		results         string
	}{
		{"24x15", "12x14 9", Dice{6, 6}, "24x13 18x2"},
		{"24x15", "12x14 9", Dice{4, 4}, "24x13 16x2"},
		{"24x15", "12x14 9", Dice{3, 3}, "24x13 21 15; 24x13 18x2"},
		{"24x15", "12x14 9", Dice{5, 5}, "24x14 14"},
		{"24x14 13", "12x14 7", Dice{6, 6}, "24x13 18 13"},
		{"24x14 1", "13 12x14", Dice{6, 5}, "24x13 18 1"},
		{"24x13 10 1", "18 13 12x13", Dice{6, 5}, "24x12 19 4 1"},
		{"11 5 4 3 2 1x10", "12x14 9", Dice{5, 5}, "11 5 4 3 2 1x10"},
		{"11 5 4 3 2 1x10", "20 12x14", Dice{5, 5}, "3 2 1x11"},
		{"24x10 9 4 3 2 1", "12x15", Dice{6, 4}, "24x9 14 9 4 3 2 1; 24x9 20 4 3x2 2 1"},
		{"21 14 13 12 11 10 1x9", "9 8 7 6 5 4x10", Dice{6, 6}, "15 14 13 12 11 10 1x9"},
		{"6 4 2", "13x14 1", Dice{5, 4}, "2x2"},
	} {
		var want []string
		for result := range strings.SplitSeq(c.results, ";") {
			want = append(want, position(LongNardy, result+"/"+c.opponent).Flip().ID())
		}
		slices.Sort(want)
		got := must(position(LongNardy, c.mover+"/"+c.opponent).Plays(c.dice))
		if !slices.Equal(sortedIDs(got), want) {
			t.Errorf("vector %d: got %v, want %s", i+1, got, c.results)
		}
	}
}

func TestOnlyOfferedStepsLeadToAWholePlay(t *testing.T) {
	turn := must(position(Backgammon, "24 8 6x13 / 20x4 19x4 18x3 16x2 4x2").Turn(Dice{6, 2}))
	if _, err := turn.Move(8, 6); err == nil {
		t.Error("8/6 was allowed, though no six follows it")
	}
	if _, err := must(turn.Move(8, 2)).Play(); err == nil {
		t.Error("half a turn passed for a play")
	}
}

func TestEitherWayOffWins(t *testing.T) {
	turn := must(position(Backgammon, "6 / 19x15").Turn(Dice{6, 1}))
	direct, roundabout := must(turn.Move(6, Off)), must(must(turn.Move(6, 5)).Move(5, Off))
	if !direct.Done() || !roundabout.Done() || !direct.Position().Finished() || direct.Position() != roundabout.Position() {
		t.Errorf("6/off and 6/5/off should both end the game")
	}
}

func TestAHitLeavesTheEarlierTurnAlone(t *testing.T) {
	before := position(Backgammon, "8x2 6x13 / 19x14 5")
	turn := must(before.Turn(Dice{3, 1}))
	if _, theirs := must(turn.Move(8, 5)).Position().Sides(); theirs[Bar] != 1 || turn.Position() != before {
		t.Errorf("after 8/5*: %d on the bar, and the old turn shows %s", theirs[Bar], turn.Position().ID())
	}
}

func TestBadQuestionsAreErrors(t *testing.T) {
	for name, err := range map[string]error{
		"die of 0":       failure(Backgammon.Start().Plays(Dice{0, 3})),
		"die of 7":       failure(Backgammon.Start().Turn(Dice{7, 3})),
		"zero position":  failure(Position{}.Plays(Dice{1, 2})),
		"zero turn":      failure(Turn{}.Play()),
		"zero game":      failure(Game{}.Open(Dice{1, 2})),
		"finished":       failure(position(Backgammon, "/ 19x15").Plays(Dice{1, 2})),
		"sixteen":        failure(Backgammon.Position(side("6x16"), side("6"))),
		"shared point":   failure(Backgammon.Position(side("6"), side("19"))),
		"empty board":    failure(Backgammon.ParsePosition("AAAAAAAAAAAAAA")),
		"all ones":       failure(Backgammon.ParsePosition("/////////////w")),
		"short id":       failure(Backgammon.ParsePosition("4HPw")),
		"nardy bar":      failure(LongNardy.Position(side("bar"), side("6"))),
		"unknown rules":  failure(Variant(9).Start().Plays(Dice{1, 2})),
		"step of a zero": failure(Turn{}.Move(6, 5)),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func failure[T any](_ T, err error) error { return err }

func TestListingPlaysAllocatesNothing(t *testing.T) {
	plays := make([]Play, 0, 4096)
	for _, r := range references(t)[:200] {
		p := must(Backgammon.ParsePosition(r.ID))
		if n := testing.AllocsPerRun(1, func() { must(p.AppendPlays(plays, r.Dice)) }); n != 0 {
			t.Fatalf("%s with %s: %v allocations", r.ID, r.Dice, n)
		}
	}
}

func BenchmarkPlays(b *testing.B) {
	refs := references(b)
	positions := make([]Position, len(refs))
	for i, r := range refs {
		positions[i] = must(Backgammon.ParsePosition(r.ID))
	}
	b.Run("engine", func(b *testing.B) {
		b.ReportAllocs()
		plays := make([]Play, 0, 4096)
		for i := 0; b.Loop(); i = (i + 1) % len(refs) {
			if n := len(must(positions[i].AppendPlays(plays, refs[i].Dice))); n != len(refs[i].Results) {
				b.Fatalf("%s: %d plays", refs[i].ID, n)
			}
		}
	})
	b.Run("obvious", func(b *testing.B) {
		for i := 0; b.Loop(); i = (i + 1) % len(refs) {
			obviousResults(positions[i], refs[i].Dice)
		}
	})
}
