package main

import (
	"cmp"
	"context"
	"fmt"
	"text/tabwriter"
	"time"
)

func init() { register("venues", "List the venues and their keys.", forOperators, &venuesCommand{}) }

type venuesCommand struct{ databaseFlags }

func (c *venuesCommand) Run(ctx context.Context, streams console) error {
	s, err := c.openExisting(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	keys, err := s.Keys(ctx)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(streams.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "VENUE\tKEY\tMADE\tSTATE\tOWNER")
	for _, key := range keys {
		state := "valid"
		if key.Revoked {
			state = "revoked"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", key.Venue, key.ID, key.Made.Format(time.DateOnly), state, cmp.Or(key.Owner, "not used yet"))
	}
	return table.Flush()
}
