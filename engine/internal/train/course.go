package train

import (
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
)

// course is everything in which the games' training differs.
type course struct {
	start func(*rand.Rand) engine.Position
	// temperatures are how much worse than the best play a rejected one tends to be.
	temperatures [4]float64
	// labelEvery is how many turns a game plays for each that it labels by looking ahead.
	labelEvery int
	// twoPlyFrom is the share of a run after which its labels look two rolls ahead.
	twoPlyFrom float64
	// fresh and further are the default plans for a net from nothing and for a trained one.
	fresh, further Plan
}

// courses has an entry for each family of variants.
var courses = map[engine.Variant]course{
	engine.Backgammon: {
		start: backgammonStart, temperatures: [...]float64{0.01, 0.03, 0.1, 0.3}, labelEvery: 1, twoPlyFrom: 0.95,
		fresh:   Plan{Seed: 1, Rounds: 6000, Games: 100, Rate: 2e-3},
		further: Plan{From: FromShipped, Seed: 1, Rounds: 200, Games: 1000, Rate: 4e-4},
	},
	// A roll has more plays here, which differ by less, and one turn is much like the next.
	engine.LongNardy: {
		start: nardyStart, temperatures: [...]float64{0.003, 0.01, 0.03, 0.1}, labelEvery: 4, twoPlyFrom: 1,
		fresh:   Plan{Seed: 1, Rounds: 2000, Games: 100, Rate: 3e-3},
		further: Plan{From: FromShipped, Seed: 1, Rounds: 600, Games: 400, Rate: 6e-4},
	},
}

func (c course) defaults(from string) Plan {
	if from == FromNothing {
		return c.fresh
	}
	return c.further
}
