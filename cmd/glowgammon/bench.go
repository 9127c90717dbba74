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
	Overload bool          `help:"Then double the boards for as long again, and see whether the service recovers."`
	Beside   string        `type:"existingfile" placeholder:"PROGRAM" help:"Measure another build of glowgammon too, in turns, and compare the two."`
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

// benched is a report with, if another program was measured too, that one's.
type benched struct {
	load.Report
	Beside *load.Report `json:"beside,omitempty"`
}

func (c *benchCommand) Run(ctx context.Context, streams console) error {
	// This process makes the load and times the answers, so its own garbage collection would count as the
	// service's delay.
	defer debug.SetGCPercent(debug.SetGCPercent(1600))
	self, err := os.Executable()
	if err != nil {
		return err
	}
	programs := []load.Program{load.Program(self)}
	if c.Beside != "" {
		programs = append(programs, load.Program(c.Beside))
	}
	reports, err := load.Bench(ctx, programs, streams.err, load.Plan{Boards: c.Boards, Duration: c.Duration, Overload: c.Overload})
	if err != nil {
		return err
	}
	found := benched{Report: reports[0]}
	if c.Beside != "" {
		found.Beside = &reports[1]
	}
	if c.JSON {
		return json.NewEncoder(streams.out).Encode(found)
	}
	if err := printBench(streams.out, found.Report); err != nil || found.Beside == nil {
		return err
	}
	fmt.Fprintf(streams.out, "\nA click cost %.0f%% of what it did with %s:\n\n", 100*found.CPU/found.Beside.CPU, c.Beside)
	return printBench(streams.out, *found.Beside)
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
	over := report.Overload
	if over != nil {
		row("twice as many", over.During)
		row("afterwards", over.After)
	}
	fmt.Fprintf(table, "\n%d games finished. A click cost %.1f times as much as an empty request.\n", report.Games, report.CPU/report.Empty.CPU)
	if report.FirstError != "" {
		fmt.Fprintln(table, "The first error:", report.FirstError)
	}
	if over != nil {
		fmt.Fprintf(table, "With twice as many, %d of the errors were refusals, and %d boards lost a click that had been answered.\n", over.During.Refused, over.Lost)
	}
	return table.Flush()
}
