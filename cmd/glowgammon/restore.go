package main

import (
	"context"

	"github.com/glowgammon/glowgammon/service"
)

func init() {
	register("restore", "Load a backup into a new folder or an empty database.", forOperators, &restoreCommand{})
}

type restoreCommand struct {
	File string `arg:"" help:"A file written by 'backup'."`
	databaseFlags
}

func (c *restoreCommand) Run(ctx context.Context, streams console) error {
	if err := service.Restore(ctx, c.File, c.config()); err != nil {
		return err
	}
	return streams.confirm(c.revokeAgain(context.WithoutCancel(ctx)), "restored "+c.File)
}
