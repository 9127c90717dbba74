// Package rating is Mark Glickman's Glicko-2 system, the ratings at which the bots are fixed, and
// what a ladder asks of a rating.
package rating

import (
	"math"
	"time"
)

const (
	// scale takes rating points to the system's own units.
	scale = 400 / math.Ln10
	// tau limits how fast volatility changes.
	tau = 0.5
	// restPeriod is how long a player must be away for their deviation to grow by one period's worth.
	restPeriod = 7 * 24 * time.Hour
)

// Rating is an estimate of strength. The true one is within two Deviations of it, 19 times in 20.
type Rating struct{ Value, Deviation, Volatility float64 }

// Newcomer is the rating of someone who has not played.
func Newcomer() Rating { return Rating{Value: 1500, Deviation: 350, Volatility: 0.06} }

// Result is one game or match against an opponent.
type Result struct {
	Opponent Rating
	Won      bool
	// Length is the match's, or 0 for a single game.
	Length int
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
		weight := r.weight(result)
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

// weight is how steeply the chance of a result follows the gap in ratings: the paper's g(φ) for a
// single game. The stronger side wins a match more often, as if the gap grew with the root of its
// length. The paper's step would then trust one match too much, so the player's own doubt damps
// what the length adds.
func (r Rating) weight(result Result) float64 {
	length, own, other := float64(max(result.Length, 1)), r.Deviation/scale, result.Opponent.Deviation/scale
	doubt := length*other*other + (length-1)*own*own
	return math.Sqrt(length / (1 + 3*doubt/(math.Pi*math.Pi)))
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
