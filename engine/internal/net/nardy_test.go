package net

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func nardyPosition(t testing.TB, mine, theirs side) engine.Position {
	t.Helper()
	p, err := engine.LongNardy.Position(mine, theirs)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func roll(p engine.Position, chance *rand.Rand) []engine.Play {
	plays, _ := p.Plays(engine.Dice{1 + chance.IntN(6), 1 + chance.IntN(6)})
	return plays
}

func TestWhatTheNardyNetPrefers(t *testing.T) {
	e := Shipped(engine.LongNardy).NewEvaluator()
	theirs := side{24: 9, 11: 2, 10: 2, 9: 2}
	for what, pair := range map[string][2]side{
		"progress":                    {{24: 8, 18: 2, 17: 2, 8: 3}, {24: 8, 18: 2, 17: 2, 19: 3}},
		"leaving the head":            {{24: 6, 18: 5, 17: 2, 16: 2}, {24: 11, 18: 1, 17: 1, 16: 1, 1: 1}},
		"a row":                       {{24: 10, 9: 1, 8: 1, 7: 1, 6: 1, 5: 1}, {24: 10, 7: 5}},
		"a row near their head, most": {{24: 11, 10: 1, 9: 1, 8: 1, 7: 1}, {24: 11, 4: 1, 3: 1, 2: 1, 1: 1}},
	} {
		if better, worse := e.Chances(nardyPosition(t, pair[0], theirs)).Equity(), e.Chances(nardyPosition(t, pair[1], theirs)).Equity(); better <= worse {
			t.Errorf("%s: %.3f is not above %.3f", what, better, worse)
		}
	}
}

func TestANardyRaceBringsCheckersHomeRatherThanShuffle(t *testing.T) {
	e := Shipped(engine.LongNardy).NewEvaluator()
	chance := rand.New(rand.NewPCG(1, 1))
	steps, shuffles := 0, 0
	for range 300 {
		var sides [2]side
		for i := range 2 * engine.Checkers {
			sides[i%2][1+chance.IntN(halfway)]++
		}
		p := nardyPosition(t, sides[0], sides[1])
		// In a race that is decided every play ties, and the search settles that.
		if math.Abs(float64(e.Chances(p).Win-0.5)) > 0.49 {
			continue
		}
		play := bestOf(e, roll(p, chance))
		_, after := play.Result().Sides()
		for _, step := range play.Steps() {
			if steps++; step.From <= homeEdge && slices.Max(after[homeEdge+1:]) > 0 {
				shuffles++
			}
		}
	}
	if steps < 300 || shuffles > 0 {
		t.Errorf("%d of %d steps were inside the home", shuffles, steps)
	}
}

func TestNardyRacesEndAsExpected(t *testing.T) {
	e := Shipped(engine.LongNardy).NewEvaluator()
	const games = 400
	chance := rand.New(rand.NewPCG(2, 2))
	for _, start := range []engine.Position{
		nardyPosition(t, side{11: 2, 9: 2, 7: 1, 6: 5, 5: 3, 4: 2}, side{12: 2, 10: 2, 8: 2, 6: 4, 5: 3, 3: 2}),
		nardyPosition(t, side{4: 3, 3: 3, 2: 3, 1: 1}, side{12: 2, 10: 2, 8: 2, 6: 4, 5: 3, 3: 2}),
	} {
		var wins, marses float32
		for range games {
			p, turns := start, 0
			for ; !p.Finished(); turns++ {
				p = bestOf(e, roll(p, chance)).Result()
			}
			if turns%2 == 1 {
				wins, marses = wins+1, marses+float32(p.Loss()-engine.SingleWin)
			}
		}
		c := e.Chances(start)
		if math.Abs(float64(c.Win-wins/games)) > 0.07 || math.Abs(float64(c.WinGammon-marses/games)) > 0.07 {
			t.Errorf("%s: expected %+v, but won %.3f, and %.3f by mars", start.ID(), c, wins/games, marses/games)
		}
	}
}

func TestTheNardyNetBeatsRandomPlay(t *testing.T) {
	e := Shipped(engine.LongNardy).NewEvaluator()
	const games = 60
	chance, wins := rand.New(rand.NewPCG(3, 3)), 0
	for game := range games {
		p, turn := engine.LongNardy.Start(), game
		for ; !p.Finished(); turn++ {
			if plays := roll(p, chance); turn%2 == 0 {
				p = bestOf(e, plays).Result()
			} else {
				p = plays[chance.IntN(len(plays))].Result()
			}
		}
		wins += turn % 2
	}
	if wins < games*9/10 {
		t.Errorf("it won %d of %d", wins, games)
	}
}
