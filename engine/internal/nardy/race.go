package nardy

import (
	"math"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// IsRace reports whether both sides have passed halfway, and so can never meet again.
func IsRace(p *engine.Position) bool {
	mine, theirs := p.Sides()
	const behind = halfway + 1
	return [head - halfway]uint8(mine[behind:]) == [head - halfway]uint8{} &&
		[head - halfway]uint8(theirs[behind:]) == [head - halfway]uint8{}
}

// race compares the rolls that each side needs, to finish and to save the mars.
func race(mine, theirs *side) (c net.Chances) {
	me, them := rollsToFinish(mine), rollsToFinish(theirs)
	c.Win = me.noMoreThan(them)
	if theirs[engine.Off] == 0 {
		c.WinGammon = min(me.noMoreThan(rollsToFirstOff(theirs)), c.Win)
	}
	if mine[engine.Off] == 0 {
		c.LoseGammon = min(1-rollsToFirstOff(mine).noMoreThan(them), 1-c.Win)
	}
	return c
}

// rolls is a number of rolls, taken to be normally distributed.
type rolls struct{ mean, variance float32 }

func (r rolls) noMoreThan(other rolls) float32 {
	spread := math.Sqrt(2 * float64(max(r.variance+other.variance, 0.01)))
	return float32(math.Erfc(float64(r.mean-other.mean-0.5)/spread) / 2)
}

// rollsToFinish brings the stragglers to where they waste least, and looks the home up.
func rollsToFinish(s *side) rolls {
	const (
		pipsPerRoll     = 49.0 / 6
		variancePerRoll = 0.28
		// A straggler seldom lands just where it should. Counting that also keeps dice from being
		// spent inside the home.
		wastePerChecker, wastePerPip = 0.25, 0.03
	)
	home := [homeEdge]uint8(s[1:])
	var pips float32
	for point := homeEdge + 1; point <= halfway; point++ {
		for range s[point] {
			landing := emptiest(&home)
			home[landing-1]++
			pips += float32(point-landing) + wastePerChecker + wastePerPip*float32(point-homeEdge)
		}
	}
	mean, variance := net.RollsToBearOff(home)
	return rolls{mean + pips/pipsPerRoll, variance + variancePerRoll*pips/pipsPerRoll}
}

// emptiest is the point that lags most behind the home with the least waste: 7, 5 and 3 checkers on
// points 6, 5 and 4.
func emptiest(home *[homeEdge]uint8) int {
	best, most := 0, math.MinInt
	for point := homeEdge; point >= 4; point-- {
		if lack := 2*point - 5 - int(home[point-1]); lack > most {
			best, most = point, lack
		}
	}
	return best
}

// diceToGetHome is about how many dice a checker needs from each point, given some choice of dice.
var diceToGetHome = [halfway + 1]float32{7: 1, 1.14, 1.3, 1.48, 1.69, 1.93}

func rollsToFirstOff(s *side) rolls {
	const dicePerRoll, unusedOfLastRoll = 7.0 / 3, 0.35
	dice := float32(1)
	for point, each := range diceToGetHome {
		dice += each * float32(s[point])
	}
	mean := max(dice/dicePerRoll+unusedOfLastRoll, 1)
	return rolls{mean, 0.15 * (mean - 1)}
}
