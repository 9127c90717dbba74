package main

import (
	"context"
	"errors"

	"github.com/glowgammon/glowgammon/service"
)

func init() {
	register("move", "Copy the SQLite database into an empty PostgreSQL database.", forOperators, &moveCommand{})
}

type moveCommand struct{ databaseFlags }

func (c *moveCommand) Run(ctx context.Context, streams console) error {
	if c.Database == "" {
		return errors.New("name the PostgreSQL database with --database")
	}
	return streams.confirm(service.Move(ctx, c.config()), "moved; start the service with the same --database")
}
