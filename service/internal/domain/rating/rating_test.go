package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, true, 0},
		Result{Rating{Value: 1550, Deviation: 100}, false, 0},
		Result{Rating{Value: 1700, Deviation: 300}, false, 0},
	)
	// The paper rounds as it goes, which costs it a hundredth of a point.
	if math.Abs(got.Value-1464.06) > 0.015 || math.Abs(got.Deviation-151.52) > 0.005 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestARatingFindsAPlayersStrength(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	club, _ := OfBot(engine.Backgammon, bot.Club)
	r, sum := Newcomer(), 0.0
	const games = 5000
	for range games {
		before, won := r, chance.IntN(4) == 0
		if r = r.After(Result{club, won, 0}); (r.Value > before.Value) != won {
			t.Fatalf("won: %t, and %+v became %+v", won, before, r)
		}
		sum += r.Value
	}
	// Winning one game in four is 191 points weaker.
	if gap := club.Value - sum/games; math.Abs(gap-191) > 15 {
		t.Errorf("the mean gap is %.0f", gap)
	}
}

func TestRestMakesARatingLessCertainUpToANewcomers(t *testing.T) {
	const year = 365 * 24 * time.Hour
	for away, want := range map[time.Duration]float64{-time.Hour: 60, 0: 60, year: 96, 100 * year: 350} {
		if got := (Rating{1600, 60, 0.06}).Rested(away); math.Round(got.Deviation) != want || got.Value != 1600 {
			t.Errorf("after %v: %+v, want a deviation of %v", away, got, want)
		}
	}
}

func TestEveryLevelIsRatedAboveTheOneBefore(t *testing.T) {
	for _, variant := range engine.Variants() {
		var below Rating
		for _, level := range bot.Levels() {
			r, _ := OfBot(variant, level)
			if r.Value <= below.Value {
				t.Errorf("%s is rated %v in %s", level, r.Value, variant)
			}
			below = r
		}
	}
}

// Each share is what `glowgammon arena` measured for a level against another, at lengths 0, 3, 5 and 11.
func TestTheLengthOfMatchesAgainstABotDoesNotChangeTheRatingOfASkill(t *testing.T) {
	for _, c := range []struct {
		skill, opponent bot.Level
		shares          [4]float64
	}{
		{bot.Casual, bot.Careful, [4]float64{0.598, 0.561, 0.668, 0.847}},
		{bot.Club, bot.Careful, [4]float64{0.779, 0.817, 0.920, 0.967}},
		{bot.Expert, bot.Careful, [4]float64{0.867, 0.950, 0.980, 0.983}},
		{bot.Club, bot.Casual, [4]float64{0.663, 0.761, 0.768, 0.837}},
		{bot.Expert, bot.Casual, [4]float64{0.749, 0.864, 0.908, 0.973}},
		{bot.Expert, bot.Club, [4]float64{0.608, 0.694, 0.724, 0.777}},
	} {
		skill, _ := OfBot(engine.Backgammon, c.skill)
		opponent, _ := OfBot(engine.Backgammon, c.opponent)
		for i, length := range []int{0, 3, 5, 11} {
			const results = 4000
			chance := rand.New(rand.NewPCG(1, uint64(i)))
			r, sum := Newcomer(), 0.0
			for range results {
				r = r.After(Result{opponent, chance.Float64() < c.shares[i], length})
				sum += r.Value
			}
			off := sum/results - skill.Value
			t.Logf("%s against %s, length %d: %+.0f", c.skill, c.opponent, length, off)
			if math.Abs(off) > 70 {
				t.Errorf("%s against %s at length %d settles %+.0f from its rating", c.skill, c.opponent, length, off)
			}
		}
	}
}

func TestOneLongMatchSettlesNoNewcomer(t *testing.T) {
	club, _ := OfBot(engine.Backgammon, bot.Club)
	for _, length := range []int{3, 11, 25} {
		if r := Newcomer().After(Result{club, true, length}); r.Deviation < 200 || r.Value < 1650 {
			t.Errorf("a match to %d gives %+v", length, r)
		}
	}
}
