// Package lsl runs LSL scripts without a grid: one alone, or many with the service, in a scenario
// or in the demo. It also makes the kit that takes the shipped scripts into a grid.
package lsl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/scenario"
	"github.com/glowgammon/glowgammon/lsl/internal/syntax"
)

// runLimit is the virtual time that Run gives a script which never falls idle.
const runLimit = 60 * time.Second

// ErrRuntime marks the error of a script that compiled, and then failed while it ran.
var ErrRuntime = errors.New("run-time error")

// Run runs one script in a box, beside its owner in an empty region, until it is idle or 60
// virtual seconds have passed. Each llOwnerSay and print goes to out as a bare line, and what a
// grid would silently drop or cut goes to warnings. The first error that a grid would show ends
// the run, and wraps ErrRuntime. The file's name is used only in messages and as the script's name.
func Run(ctx context.Context, file, source string, out, warnings io.Writer) error {
	world := region.New(region.Config{Seed: 1})
	defer world.Close()
	var failure error
	world.Observe(func(line region.Line) {
		switch {
		case failure != nil:
		case line.Kind == region.Printed, line.OwnerSay:
			_, failure = fmt.Fprintln(out, line.Text)
		case line.Kind == region.Error && line.Fault.Kind == region.ScriptError:
			failure = fmt.Errorf("%w: %w", ErrRuntime, line.Fault.Err)
		case line.Kind == region.Error:
			fmt.Fprintf(warnings, "%s: %s: %v\n", file, line.Fault.Kind, line.Fault.Err)
		}
	})
	if _, err := world.Rez(region.Plan{
		Label: "box",
		Owner: world.AddAvatar("Owner Resident", ""),
		Pos:   scenario.Centre,
		Items: []region.Item{{Name: file, Kind: region.ScriptItem, Data: []byte(source)}},
	}); err != nil {
		return err
	}
	world.AdvanceUntil(runLimit, func() bool { return failure != nil || ctx.Err() != nil })
	return errors.Join(failure, ctx.Err())
}

// Check lists what should be mended before a script ships, each as "file:line:column: message":
// the first compile error or, failing that, unused names, text that is not printable ASCII and a
// static size over 40 KB.
func Check(file, source string) (findings []error) {
	for _, finding := range syntax.Lint(file, source) {
		findings = append(findings, finding)
	}
	return findings
}
