package search

import (
	"context"
	"iter"
	"math"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// Outcome is how a trial ended for the seat on roll at its decision, less the luck of its dice.
type Outcome struct {
	Equity  float64
	Chances net.Chances
	// Work is roughly proportional to the trial's processor time, but is the same in every run. One unit
	// is about the time that it takes to list and prune a play.
	Work int
}

// Trial plays on from g, the game after a choice at a decision, until it is over or the dice run
// out. A seat that is still on roll has made its choice about the cube, and does not double now.
// The answer means nothing once the context has ended.
func Trial(ctx context.Context, decision, g engine.Game, effort Effort, dice iter.Seq[engine.Dice]) Outcome {
	var luck outlook
	work, mayDouble := 0, g.OnRoll() != decision.OnRoll()
	for d := range dice {
		if mayDouble {
			g = useCube(ctx, g, max(effort.cubePlies, 1))
		}
		if g.Phase() == engine.Over || ctx.Err() != nil {
			break
		}
		g, _ = g.Roll(d) // the game is Rolling, and the play is one of its own
		work += addLuck(&luck, g)
		if Race(new(g.Position())) {
			effort = effort.inRace()
		}
		g, _ = g.Play(Plays(ctx, g, effort)[0].Play)
		mayDouble = true
	}
	end, seat := standing(g), decision.OnRoll()
	end.add(-1, &luck, only(asItStands))
	s := begin(decision)
	defer s.end(decision)
	return Outcome{s.stakes.equity(end.worth[asItStands], seat), seenBy(seat, end.chances), work}
}

// inRace is an effort without its look ahead, which seldom changes the order of a race's close plays.
func (e Effort) inRace() Effort {
	if e.shortlist.most > 0 {
		return NetTop3
	}
	return NetOnly
}

// useCube is the game after any double by the seat on roll, and its answer. Close decisions look so many rolls ahead.
func useCube(ctx context.Context, g engine.Game, plies int) engine.Game {
	if !g.CanDouble() {
		return g
	}
	const near = 0.12
	e := Cube(ctx, g, func(e CubeEquities) bool {
		return e.Live && e.Plies < plies && min(math.Abs(e.Gain()), math.Abs(e.Taken-1)) < near
	})
	if !e.Live || e.Gain() < 0 {
		return g
	}
	g, _ = g.Double() // it can, and then it waits for an answer
	switch {
	case e.Taken > 1:
		g, _ = g.Drop()
	case e.Beaver():
		g, _ = g.Beaver()
	default:
		g, _ = g.Take()
	}
	return g
}

// addLuck adds how far the roll of a game that is Moving is above the average roll, and returns the
// work. Luck averages to nothing however badly the rolls are judged, so a quick look serves.
func addLuck(luck *outlook, g engine.Game) (work int) {
	const judging = 12 // the work of the main net
	s := begin(g)
	defer s.end(g)
	n, thrown := node{position: g.Position(), onRoll: g.OnRoll()}, g.Dice()
	perPlay := 1
	if _, theirs := n.position.Sides(); theirs[engine.Off] >= engine.Checkers-net.NearlyOff {
		perPlay = judging
	}
	for _, r := range rolls {
		next, share := s.reply(&n, r.dice), -r.chance
		if r.dice == thrown || r.dice == (engine.Dice{thrown[1], thrown[0]}) {
			share++
		}
		o := s.decided(context.Background(), &next, 0, only(asItStands))
		luck.add(share, &o, only(asItStands))
		work += judging + perPlay*len(s.plays)
	}
	return work
}

// standing is the outlook of a game that is Rolling or Over. A dropped game keeps the chances of its position.
func standing(g engine.Game) outlook {
	s := begin(g)
	defer s.end(g)
	n := node{g.Position(), g.OnRoll(), s.Chances(g.Position())}
	o := s.decided(context.Background(), &n, 0, only(asItStands))
	if result, over := g.Result(); over {
		o.worth[asItStands] = signs[result.Winner] * winWorth(g.Match(), result.Winner, result.Points)
	}
	return o
}
