// Package rating is Mark Glickman's Glicko-2 system, and the ratings at which the bots are fixed.
package rating

import (
	"math"
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
)

const (
	// scale takes rating points to the system's own units.
	scale = 400 / math.Ln10
	// tau limits how fast volatility changes.
	tau = 0.5
	// restPeriod is how long a player must be away for their deviation to grow by one period's worth.
	restPeriod = 7 * 24 * time.Hour
	// botDeviation says that a bot's strength is well known.
	botDeviation = 30
)

// Rating is an estimate of strength. The true one is within two Deviations of it, 19 times in 20.
type Rating struct{ Value, Deviation, Volatility float64 }

// Newcomer is the rating of someone who has not played.
func Newcomer() Rating { return Rating{Value: 1500, Deviation: 350, Volatility: 0.06} }

// The gaps follow the share of single games that the levels win against each other.
var bots = map[bot.Level]float64{
	bot.Random: 400, bot.Hitter: 800, bot.Careful: 1330, bot.Casual: 1400, bot.Club: 1500, bot.Expert: 1600, bot.Master: 1620,
}

// OfBot is a level's fixed rating, if it has one.
func OfBot(level bot.Level) (Rating, bool) {
	value, known := bots[level]
	return Rating{Value: value, Deviation: botDeviation}, known
}

// Result is one game or match against an opponent.
type Result struct {
	Opponent Rating
	Won      bool
}

// Rested is the rating after a time without play, which makes it less certain.
func (r Rating) Rested(away time.Duration) Rating {
	periods := float64(max(away, 0)) / float64(restPeriod)
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), Newcomer().Deviation)
	return r
}

// After is the rating after one period with these results, of which there must be at least one.
func (r Rating) After(results ...Result) Rating {
	var information, surprise float64
	for _, result := range results {
		phi := result.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise -= weight * expected
		if result.Won {
			surprise += weight
		}
	}
	phi := r.Deviation / scale
	volatility := r.nextVolatility(phi*phi+1/information, surprise/information)
	variance := 1 / (1/(phi*phi+volatility*volatility) + information)
	return Rating{Value: r.Value + scale*variance*surprise, Deviation: scale * math.Sqrt(variance), Volatility: volatility}
}

// nextVolatility is the paper's step 5, which finds a root by the Illinois method. There spread is
// φ² + v, and the letters here are its own.
func (r Rating) nextVolatility(spread, delta float64) float64 {
	const tolerance = 1e-6
	start := 2 * math.Log(r.Volatility)
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
