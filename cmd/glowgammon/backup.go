package main

import (
	"context"

	"github.com/glowgammon/glowgammon/service"
)

func init() {
	register("backup", "Copy the database to a file, while the service runs.", forOperators, &backupCommand{})
}

type backupCommand struct {
	File string `arg:"" help:"The file to write, which must not exist."`
	databaseFlags
}

func (c *backupCommand) Run(ctx context.Context, streams console) error {
	if err := c.mustExist(); err != nil {
		return err
	}
	return streams.confirm(service.Backup(ctx, c.config(), c.File), "wrote "+c.File)
}
