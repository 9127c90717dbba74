package search

import (
	"context"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// CubeEquities is what the seat on roll can expect before its roll. A dropped double is worth 1.
type CubeEquities struct {
	// Live is false if that seat has nothing to gain by doubling, or may not: then Taken is NoDouble.
	Live            bool
	NoDouble, Taken float64
	Chances         net.Chances
	Plies           int
	// Beaverable says that the double could be beavered.
	Beaverable bool
}

// Beavered is the equity after a double and a beaver: a take at twice the stake.
func (e CubeEquities) Beavered() float64 { return 2 * e.Taken }

// Beaver reports whether a beaver is allowed, and is the best answer.
func (e CubeEquities) Beaver() bool { return e.Beaverable && e.Taken < 0 }

// Answered is the equity after a double and its best answer.
func (e CubeEquities) Answered() float64 {
	if e.Beaver() {
		return e.Beavered()
	}
	return min(e.Taken, 1)
}

// Gain is what doubling adds, if the opponent answers well.
func (e CubeEquities) Gain() float64 { return e.Answered() - e.NoDouble }

// Best is the equity after the best decisions of both.
func (e CubeEquities) Best() float64 {
	if e.Live {
		return e.NoDouble + max(e.Gain(), 0)
	}
	return e.NoDouble
}

// Cube weighs a double by the seat on roll, going a ply deeper while doubtful says so, up to
// Deepest. If the context ends, the answer is that of the last depth completed.
func Cube(ctx context.Context, g engine.Game, doubtful func(CubeEquities) bool) CubeEquities {
	s := begin(g)
	defer s.end(g)
	seat := g.OnRoll()
	n := node{g.Position(), seat, s.Chances(g.Position())}
	live, taken := s.stakes.mayDouble(asItStands, seat), asItStands
	if g.CanDouble() || g.Phase() == engine.Doubled {
		taken = asItStands.doubledBy(seat)
	}
	weigh := func(plies int) CubeEquities {
		o := s.rolled(ctx, &n, plies, only(asItStands)|only(taken))
		return CubeEquities{
			Live: live, Chances: seenBy(seat, o.chances), Plies: plies, Beaverable: taken != asItStands && g.AllowsBeaver(),
			NoDouble: s.stakes.equity(o.worth[asItStands], seat), Taken: s.stakes.equity(o.worth[taken], seat),
		}
	}
	e := weigh(0)
	for e.Plies < Deepest && doubtful(e) {
		deeper := weigh(e.Plies + 1)
		if ctx.Err() != nil {
			break
		}
		e = deeper
	}
	return e
}

// Resignation is the equity, for its winner, of a resignation of so much.
func Resignation(g engine.Game, winner engine.Seat, win engine.Win) float64 {
	s := newStakes(g.Match(), g.Cube())
	return s.equity(s.worth[0][winner][win-1], winner)
}
