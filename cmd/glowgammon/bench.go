package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"text/tabwriter"
	"time"

	"github.com/glowgammon/glowgammon/cmd/internal/load"
	"github.com/glowgammon/glowgammon/service"
)

func init() {
	register("bench", "Start a throw-away service on loopback, and measure it under many playing boards.", forOperators, &benchCommand{})
}

const (
	mostBenchBoards = 20_000
	longestBench    = time.Hour
)

type benchCommand struct {
	Boards   int           `default:"200" placeholder:"N" help:"How many boards click once a second (default 200)."`
	Duration time.Duration `default:"30s" placeholder:"D" help:"For how long (default 30s)."`
	JSON     bool          `help:"Print one JSON object."`
}

func (c *benchCommand) Validate() error {
	if c.Boards < 1 || c.Boards > mostBenchBoards {
		return fmt.Errorf("--boards must be 1 to %d", mostBenchBoards)
	}
	if c.Duration < time.Second || c.Duration > longestBench {
		return errors.New("--duration must be 1s to 1h")
	}
	return nil
}

func (c *benchCommand) Run(ctx context.Context, streams console) error {
	data, err := os.MkdirTemp("", "glowgammon-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	keys, err := benchKeys(ctx, service.Config{Data: data}, (c.Boards-1)/load.BoardsPerVenue+1)
	if err != nil {
		return err
	}
	server, err := load.Start(ctx, streams.err, nil, "--data="+data)
	if err != nil {
		return err
	}
	defer server.Kill()
	// The load shares the cores, and its own pauses would be blamed on the service.
	defer debug.SetGCPercent(debug.SetGCPercent(1600))
	report, err := load.Bench(ctx, server, keys, c.Boards, c.Duration)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(streams.out).Encode(report)
	}
	return printBench(streams.out, report)
}

func benchKeys(ctx context.Context, config service.Config, venues int) (keys []string, err error) {
	s, err := service.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	keys = make([]string, venues)
	for i := 0; i < venues && err == nil; i++ {
		keys[i], err = s.NewKey(ctx, fmt.Sprint("Venue ", i+1))
	}
	return keys, errors.Join(err, s.Close())
}

func printBench(out io.Writer, report load.Report) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%d boards\tclicks/s\tp50 ms\tp90 ms\tp99 ms\tmax ms\terrors\tCPU µs/click\tmemory MB\t\n", report.Boards)
	row := func(name string, p load.Phase) {
		fmt.Fprintf(table, "%s\t%.0f\t%.1f\t%.1f\t%.1f\t%.1f\t%d\t%.0f\t%.0f\t\n",
			name, p.ClicksPerSecond, p.P50, p.P90, p.P99, p.Max, p.Errors, p.CPU, p.Memory)
	}
	row("playing", report.Phase)
	row("empty route", report.Empty)
	fmt.Fprintf(table, "\n%d games finished. A click cost %.1f times as much as an empty request.\n", report.Games, report.CPU/report.Empty.CPU)
	if report.FirstError != "" {
		fmt.Fprintln(table, "The first error:", report.FirstError)
	}
	return table.Flush()
}
