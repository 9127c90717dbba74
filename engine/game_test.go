package engine_test

import (
	"math/rand/v2"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

var centred = Cube{Value: 1, Owner: Nobody}

func TestPointsForAWin(t *testing.T) {
	for _, c := range []struct {
		variant  Variant
		position string
		cube     Cube
		points   int
	}{
		{Backgammon, "1 / 19x15", centred, 2},
		{Backgammon, "1 / 19x14 3", centred, 3},
		{Backgammon, "1 / 19x14 7", centred, 2},
		{Backgammon, "1 / 19x14 bar", centred, 3},
		{Backgammon, "1 / 19x14", centred, 1},
		{Backgammon, "1 / 19x13 3", centred, 1},
		{Backgammon, "1 / 19x14 3", Cube{64, First}, 192},
		{LongNardy, "1 / 12x15", centred, 2},
		{LongNardy, "1 / 13x14", centred, 1},
	} {
		g := must(must(Match{}.Resume(position(c.variant, c.position), Second, c.cube)).Roll(Dice{2, 1}))
		result, over := must(g.Play(must(g.Plays())[0])).Result()
		if !over || result.Winner != Second || result.Points != c.points {
			t.Errorf("%s: got %+v, want %d points", c.position, result, c.points)
		}
	}
}

func TestTheHigherDieOpens(t *testing.T) {
	g := must(NewGame(Backgammon).Open(Dice{4, 4}))
	if g.Phase() != Opening || g.CanDouble() {
		t.Fatal("a tie opened the game")
	}
	if g = must(g.Open(Dice{2, 5})); g.OnRoll() != Second || g.Phase() != Moving || g.Dice().String() != "5-2" {
		t.Errorf("got seat %d with %s", g.OnRoll(), g.Dice())
	}
}

func TestOnlyTheSeatOnRollGetsDice(t *testing.T) {
	rolling := must(Match{}.Resume(Backgammon.Start(), First, centred))
	for _, g := range []Game{rolling, must(rolling.Roll(Dice{3, 1}))} {
		if after, err := g.Rolled(Second, Dice{3, 1}); err == nil || after != g {
			t.Errorf("Second rolled for First at %s", g.XGID())
		}
	}
}

func TestWhoMayDouble(t *testing.T) {
	for cube, may := range map[Cube]bool{centred: true, {2, First}: true, {2, Second}: false, {32, First}: true, {64, First}: false} {
		g := must(Match{}.Resume(Backgammon.Start(), First, cube))
		if g.CanDouble() != may || must(g.Roll(Dice{1, 2})).CanDouble() {
			t.Errorf("cube %v: CanDouble is %v", cube, g.CanDouble())
		}
	}
	doubled := must(must(Match{}.Resume(Backgammon.Start(), First, centred)).Double())
	if _, err := doubled.Roll(Dice{1, 2}); err == nil {
		t.Error("rolled before the double was answered")
	}
	if g := must(doubled.Take()); g.Cube() != (Cube{2, Second}) || g.OnRoll() != First {
		t.Errorf("after the take: %v, seat %d on roll", g.Cube(), g.OnRoll())
	}
}

func TestADropCostsTheValueBeforeTheDouble(t *testing.T) {
	for _, leader := range []Seat{First, Second} {
		match := Match{Length: 5}
		match.Score[leader], match.Score[leader.Other()] = 3, 1
		after := must(must(must(match.Resume(Backgammon.Start(), leader, centred)).Double()).Drop()).MatchAfter()
		if after.Score[leader] != 4 || after.Score[leader.Other()] != 1 || !after.Crawford {
			t.Errorf("leader %d: got %+v, want 4-1 and Crawford", leader, after)
		}
	}
}

func TestOnlyOneGameIsCrawford(t *testing.T) {
	crawford := must(Match{Length: 5, Score: [2]int{4, 3}, Crawford: true}.Resume(Backgammon.Start(), Second, centred))
	next := must(crawford.Resign(First, SingleWin)).MatchAfter()
	if crawford.CanDouble() || next != (Match{Length: 5, Score: [2]int{4, 4}}) {
		t.Errorf("CanDouble is %v, and then %+v", crawford.CanDouble(), next)
	}
	won := must(must(next.Game(Backgammon)).Resign(First, GammonWin)).MatchAfter()
	if _, err := won.Game(Backgammon); won.Winner() != Second || err == nil {
		t.Errorf("%+v: winner %d, next game: %v", won, won.Winner(), err)
	}
}

func TestWorstLoss(t *testing.T) {
	for text, want := range map[string]Win{
		"6x15 / 19x15": GammonWin, "6x14 / 3": SingleWin, "6x15 / 3": BackgammonWin, "6x14 20 / 23": BackgammonWin,
	} {
		p := position(Backgammon, text)
		_, err := must(Match{}.Resume(p, First, centred)).Resign(First, want+1)
		if p.WorstLoss() != want || err == nil {
			t.Errorf("%s: got %d, want %d; resigning more: %v", text, p.WorstLoss(), want, err)
		}
	}
}

func TestAPlayOfAnotherRollIsRefused(t *testing.T) {
	g := must(NewGame(Backgammon).Open(Dice{6, 5}))
	for _, play := range []Play{{}, must(Backgammon.Start().Plays(Dice{3, 1}))[0], must(LongNardy.Start().Plays(Dice{6, 5}))[0]} {
		if after, err := g.Play(play); err == nil || after != g {
			t.Errorf("%q was played", play)
		}
	}
}

func TestGamesSurviveBeingWrittenDown(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 2))
	for i := range 40 {
		g := must(Match{Length: 7, Score: [2]int{i % 7, 2}}.Game(Variant(i % 2)))
		for g.Phase() != Over {
			a := Action{Seat: g.OnRoll(), Dice: Dice{1 + chance.IntN(6), 1 + chance.IntN(6)}}
			switch {
			case g.Phase() == Opening && a.Dice[0] == a.Dice[1]:
				continue
			case g.Phase() == Doubled:
				a = Action{Seat: a.Seat.Other(), Verb: Takes + Verb(chance.IntN(4)/3)}
			case chance.IntN(300) == 0:
				a = Action{Seat: Second, Verb: Resigns, Win: SingleWin}
			case g.CanDouble() && chance.IntN(30) == 0:
				a.Verb = Doubles
			default:
				plays := must(g.Position().Plays(a.Dice))
				a.Play = plays[chance.IntN(len(plays))]
			}
			replayed := must(g.Do(must(g.ParseAction(a.String()))))
			g = must(g.Do(a))
			var read Game
			if err := read.UnmarshalText(must(g.MarshalText())); err != nil || read != g || replayed != g {
				t.Fatalf("after %q: %v", a, err)
			}
		}
	}
}
