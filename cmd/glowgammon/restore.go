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
	return streams.confirm(service.Restore(ctx, c.File, c.config()), "restored "+c.File)
}
