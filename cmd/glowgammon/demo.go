package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"golang.org/x/sync/errgroup"

	"github.com/glowgammon/glowgammon/cmd/internal/host"
	"github.com/glowgammon/glowgammon/lsl"
)

func init() {
	register("demo", "Play on a simulated board in your browser, with no set-up.", forOperators, &demoCommand{})
}

type demoCommand struct {
	Listen string `help:"Address to listen on (default: a free port on 127.0.0.1)." env:"GLOWGAMMON_LISTEN" placeholder:"ADDR"`
}

func (c *demoCommand) Run(ctx context.Context, streams console) (err error) {
	log := slog.New(slog.NewTextHandler(streams.err, &slog.HandlerOptions{Level: slog.LevelWarn}))
	listener, err := host.Listen(cmp.Or(c.Listen, "127.0.0.1:0"))
	if err != nil {
		return err
	}
	defer listener.Close()
	address := host.URL(listener)
	demo, err := lsl.OpenDemo(ctx, address, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, demo.Close()) }()

	running, ctx := errgroup.WithContext(ctx)
	running.Go(func() error { return host.Serve(ctx, listener, demo.Handler(), log) })
	running.Go(func() error { demo.Run(ctx); return nil })
	fmt.Fprintln(streams.out, "listening on", address)
	fmt.Fprintln(streams.err, "Open that address in a browser and click the board. Ctrl-C ends the demo; nothing is kept.")
	return running.Wait()
}
