package net

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func position(t testing.TB, mine, theirs side) engine.Position {
	t.Helper()
	p, err := engine.Backgammon.Position(mine, theirs)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func near(a, b Chances, within float64) bool {
	ea, eb := a.Endings(), b.Endings()
	for i := range ea {
		if !(math.Abs(float64(ea[i]-eb[i])) <= within) {
			return false
		}
	}
	return true
}

func TestKnownChances(t *testing.T) {
	for _, c := range []struct {
		name         string
		mine, theirs side
		want         Chances
	}{
		{"lost", side{1: 14}, side{}, Chances{}},
		{"gammoned", side{18: 15}, side{}, Chances{LoseGammon: 1}},
		{"backgammoned", side{1: 14, 19: 1}, side{}, Chances{LoseGammon: 1, LoseBackgammon: 1}},
		{"won a gammon", side{}, side{7: 15}, Chances{Win: 1, WinGammon: 1}},
		{"one on the six", side{6: 1}, side{1: 1}, Chances{Win: 27.0 / 36}},
		{"on the five and the two", side{5: 1, 2: 1}, side{1: 1}, Chances{Win: 19.0 / 36}},
		{"two rolls each", side{1: 4}, side{1: 4}, Chances{Win: 1 - 5.0/6*1/6}},
		{"saving the gammon from the six", side{6: 15}, side{1: 2}, Chances{LoseGammon: 19.0 / 36}},
		{"a gammon by a double or a miss", side{1: 4}, side{6: 15}, Chances{Win: 1, WinGammon: 1.0/6 + 5.0/6*19/36}},
	} {
		p := position(t, c.mine, c.theirs)
		if got, ok := Known(&p); !ok || !near(got, c.want, 1e-6) {
			t.Errorf("%s: got %v, %t, want %v", c.name, got, ok, c.want)
		}
	}
	notHome := position(t, side{7: 1}, side{1: 1})
	if _, ok := Known(&notHome); ok {
		t.Error("a checker on the seven point is in the bear-off table")
	}
}

// The table makes its own steps, so each home is checked against the engine's plays.
func TestBearOffTableAgreesWithTheRules(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 2))
	meanRolls := func(s side) (mean float64) {
		unfinished, _ := home(s[1:]).lookUp()
		for _, u := range unfinished {
			mean += float64(u)
		}
		return mean
	}
	for range 1000 {
		var mine side
		points := chance.Perm(6)[:1+chance.IntN(6)]
		for range 1 + chance.IntN(engine.Checkers) {
			mine[1+points[chance.IntN(len(points))]]++
		}
		p := position(t, mine, side{1: 1})
		mine, _ = p.Sides()
		wantMean, wantMiss := 1.0, 0.0
		for roll := range 36 {
			plays, _ := p.Plays(engine.Dice{1 + roll/6, 1 + roll%6})
			least, missed := math.Inf(1), 1.0
			for _, play := range plays {
				_, after := play.Result().Sides()
				least = min(least, meanRolls(after))
				if after[engine.Off] > mine[engine.Off] {
					missed = 0
				}
			}
			wantMean, wantMiss = wantMean+least/36, wantMiss+missed/36
		}
		if mean, miss := meanRolls(mine), home(mine[1:]).missChance(); math.Abs(mean-wantMean) > 1e-4 || math.Abs(float64(miss)-wantMiss) > 1e-6 {
			t.Fatalf("%v takes %.5f rolls and misses %.3f, want %.5f and %.3f", mine[1:7], mean, miss, wantMean, wantMiss)
		}
	}
}
