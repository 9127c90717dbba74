package bot

import (
	"context"
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/train"
)

// Training describes a run of self-play for one game's net. A zero field means what the
// folder's checkpoint has, or else the default.
type Training struct {
	// Variant is backgammon by default.
	Variant *engine.Variant
	// From is "shipped", "nothing" or the path of a weights file.
	From string
	Seed uint64
	// Rounds is the length of the whole run, and Games that of a round.
	Rounds, Games int
	// Rate is the learning rate at the start.
	Rate float64
	// Progress, if set, is called at the start and after each round, with a line for people to read.
	Progress func(done, rounds int, summary string)
}

// Train trains on all cores and leaves a checkpoint, weights.bin and curve.csv in a folder. If the
// folder has a checkpoint, it carries on from there. When ctx ends it finishes the round, saves,
// and returns ctx's error.
func Train(ctx context.Context, folder string, t Training) error {
	plan := train.Plan{From: t.From, Seed: t.Seed, Rounds: t.Rounds, Games: t.Games, Rate: t.Rate}
	return train.Run(ctx, folder, t.Variant, plan, func(r train.Round, rounds int) {
		summary := "first round"
		if r.Number > 0 {
			summary = fmt.Sprintf("%s, %d games, probe loss %.2f", r.Stage, r.Games, r.ProbeLoss)
		}
		if t.Progress != nil {
			t.Progress(r.Number, rounds, summary)
		}
	})
}
