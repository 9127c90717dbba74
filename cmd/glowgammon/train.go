package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/schollz/progressbar/v3"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

func init() {
	register("train", "Train the bots' net for one game by self-play.", forPlayers, &trainCommand{})
}

type trainCommand struct {
	Folder  string          `arg:"" help:"Where the checkpoint, weights.bin and curve.csv go. A run that is there already carries on."`
	Variant *engine.Variant `help:"backgammon (the default) or nardy." placeholder:"GAME"`
	From    string          `help:"What to start from: shipped (the default), nothing, or a weights file." placeholder:"START"`
	Seed    uint64          `help:"Seeds the dice and a new net's weights (default 1)." placeholder:"N"`
	Rounds  int             `help:"Rounds in the whole run (default 200; from nothing, 6000; for nardy, 600 and 2000)." placeholder:"N"`
	Games   int             `help:"Games in a round (default 1000; from nothing, 100; for nardy, 400 and 100)." placeholder:"N"`
	Rate    float64         `help:"The first learning rate (default 4e-4; from nothing, 2e-3; for nardy, 6e-4 and 3e-3)." placeholder:"R"`
}

func (c *trainCommand) Run(ctx context.Context, streams console) error {
	var bar *progressbar.ProgressBar
	err := bot.Train(ctx, c.Folder, bot.Training{
		Variant: c.Variant, From: c.From, Seed: c.Seed, Rounds: c.Rounds, Games: c.Games, Rate: c.Rate,
		Progress: func(done, rounds int, summary string) {
			if bar == nil {
				bar = progressbar.NewOptions(max(done, rounds), progressbar.OptionSetWriter(streams.err),
					progressbar.OptionShowCount(), progressbar.OptionSetWidth(20), progressbar.OptionSetRenderBlankState(true))
			}
			bar.Describe(summary)
			_ = bar.Set(done) // A bar that cannot be drawn is no reason to stop.
		},
	})
	if bar != nil {
		fmt.Fprintln(streams.err)
	}
	switch {
	case errors.Is(err, context.Canceled):
		_, err = fmt.Fprintf(streams.out, "Stopped and saved. To carry on: glowgammon train %s\n", c.Folder)
	case err == nil:
		_, err = fmt.Fprintf(streams.out, "Finished. %s has weights.bin and curve.csv.\n", c.Folder)
	}
	return err
}
