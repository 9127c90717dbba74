package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, true},
		Result{Rating{Value: 1550, Deviation: 100}, false},
		Result{Rating{Value: 1700, Deviation: 300}, false},
	)
	// The paper rounds as it goes, which costs it a hundredth of a point.
	if math.Abs(got.Value-1464.06) > 0.015 || math.Abs(got.Deviation-151.52) > 0.005 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestARatingFindsAPlayersStrength(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	club, _ := OfBot(bot.Club)
	r, sum := Newcomer(), 0.0
	const games = 5000
	for range games {
		before, won := r, chance.IntN(4) == 0
		if r = r.After(Result{club, won}); (r.Value > before.Value) != won {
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
	var below Rating
	for _, level := range bot.Levels() {
		r, _ := OfBot(level)
		if r.Value <= below.Value {
			t.Errorf("%s is rated %v", level, r.Value)
		}
		below = r
	}
}
