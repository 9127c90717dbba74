package bot

import (
	"context"
	"math"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/search"
)

// faults are the errors that a level makes on purpose. The sizes are equities.
type faults struct {
	// effort decides which plays it considers.
	effort search.Effort
	// playNoise is the standard deviation of its error in judging a play.
	playNoise float64
	// blotFear is how much it overrates the cost of each blot.
	blotFear float64
	// cubeNoise is the standard deviation of its error in judging a double.
	cubeNoise float64
	// worst is the most that it ever gives up in one decision.
	worst float64
}

// amateurs has an entry for each family of variants.
var amateurs = map[engine.Variant]map[Level]faults{
	engine.Backgammon: {
		Casual: {playNoise: 0.215, blotFear: 0.04, cubeNoise: 0.14, worst: 0.34},
		Club:   {effort: search.NetTop4, playNoise: 0.17, blotFear: 0.02, cubeNoise: 0.07, worst: 0.2},
	},
	// Plays differ by less here, there are twice as many turns, and a blot is as good as a point.
	engine.LongNardy: {
		Casual: {playNoise: 0.05, cubeNoise: 0.14, worst: 0.2},
		Club:   {playNoise: 0.02, cubeNoise: 0.07, worst: 0.12},
	},
}

// amateur is the strategy of Casual and Club.
type amateur struct {
	thinker
	faults
}

func (a amateur) play(ctx context.Context, g engine.Game) engine.Play {
	ranked := search.Plays(ctx, g, a.effort)
	best, position := ranked[0], g.Position()
	// It makes no errors in a race, which is easy to play, and smaller ones in a game that is already
	// decided, where they would only look silly.
	if search.Race(&position) || best.Play.Result().Finished() {
		return best.Play
	}
	const openEnough = 0.1
	win := float64(best.Chances.Win)
	scale := min(min(win, 1-win)/openEnough+0.1, 1)
	chance := a.chance(g)
	choice, appeal := best, math.Inf(-1)
	for _, c := range ranked {
		if best.Equity-c.Equity > scale*a.worst {
			break
		}
		if seen := c.Equity + scale*(a.playNoise*chance.NormFloat64()-a.blotFear*blots(c.Play)); seen > appeal {
			choice, appeal = c, seen
		}
	}
	return choice.Play
}

func blots(play engine.Play) (n float64) {
	_, mover := play.Result().Sides()
	for _, count := range mover[1:engine.Bar] {
		if count == 1 {
			n++
		}
	}
	return n
}

// double errs late more often than early, as people do.
func (a amateur) double(ctx context.Context, g engine.Game) bool {
	e := a.weigh(ctx, g, search.CubeEquities.Gain)
	if nothingToLose(g) || math.Abs(e.Gain()) > a.worst || e.Taken < e.NoDouble/2 || e.NoDouble > 0.95 {
		return worthDoubling(g, e)
	}
	return e.Gain()+a.cubeNoise*(a.chance(g).NormFloat64()-0.5) > 0
}

func (a amateur) take(ctx context.Context, g engine.Game) bool {
	taken := a.weigh(ctx, g, search.CubeEquities.Gain).Taken
	if math.Abs(taken-1) <= a.worst {
		taken += a.cubeNoise * a.chance(g).NormFloat64()
	}
	return taken <= 1
}
