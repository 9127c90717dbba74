package rollout

import (
	"iter"
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
)

// Round is how many trials of a choice are played between two looks at the results: one for each
// way that two dice can fall.
const Round = 36

// dice is a trial's rolls, which depend on its number and the seed alone. They are fair and
// independent within the trial, while across a round each turn has every roll exactly once.
func dice(seed uint64, trial, turns int) iter.Seq[engine.Dice] {
	return func(yield func(engine.Dice) bool) {
		chance := rand.New(rand.NewPCG(seed, uint64(trial/Round)))
		for range turns {
			roll := chance.Perm(Round)[trial%Round]
			if !yield(engine.Dice{1 + roll/6, 1 + roll%6}) {
				return
			}
		}
	}
}
