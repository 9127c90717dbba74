package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestThePlainCubeRuleWaitsForARace(t *testing.T) {
	for name, c := range map[string]struct {
		mine, theirs [26]uint8
		double, take bool
	}{
		"5% ahead in a race":     {[26]uint8{10: 10}, [26]uint8{11: 5, 10: 5}, false, true},
		"10% ahead in a race":    {[26]uint8{10: 10}, [26]uint8{11: 10}, true, true},
		"20% ahead in a race":    {[26]uint8{10: 10}, [26]uint8{12: 10}, true, false},
		"20% ahead with contact": {[26]uint8{10: 10}, [26]uint8{20: 2, 10: 8}, false, true},
	} {
		b, g := Bot{Level: Hitter}, at(engine.Match{}, centred, c.mine, c.theirs)
		if double, take := must(b.Double(t.Context(), g)), must(b.Take(t.Context(), g)); double != c.double || take != c.take {
			t.Errorf("%s: double is %v and take %v", name, double, take)
		}
	}
}

func TestEachSimpleLevelOutplaysTheOneBelow(t *testing.T) {
	const games = 30
	for _, seated := range [][2]Level{{Hitter, Random}, {Careful, Hitter}} {
		won, dice := 0, rand.New(rand.NewPCG(1, 0))
		for range games {
			g := must(engine.Match{}.Resume(engine.Backgammon.Start(), engine.First, centred))
			for g.Phase() != engine.Over {
				g = must(g.Roll(engine.Dice{1 + dice.IntN(6), 1 + dice.IntN(6)}))
				g = must(g.Play(must(Bot{Level: seated[g.OnRoll()]}.Play(t.Context(), g))))
			}
			if result, _ := g.Result(); result.Winner == engine.First {
				won++
			}
		}
		if won < games*2/3 {
			t.Errorf("%s won %d of %d against %s", seated[0], won, games, seated[1])
		}
	}
}
