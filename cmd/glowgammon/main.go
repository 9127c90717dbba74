// Glowgammon is a backgammon set for Second Life and OpenSimulator: its service, its simulator
// and the tools around them. Each command has a file of its own, which registers it.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"
)

var commands []kong.Option

// register adds a command. Its Run method may ask for a context.Context, which ends on an
// interrupt, and for the console. An error with an ExitCode method sets the exit status.
func register(name, help, group string, command any) {
	commands = append(commands, kong.DynamicCommand(name, help, group, command))
}

// The groups that the help sorts commands into.
const (
	forOperators = "Running the set"
	forScripters = "Trying scripts"
	forPlayers   = "Games and bots"
)

// console is the standard streams, handed in so that tests can run a command.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	// Little lives in memory, so at Go's own pace the collector would hardly ever rest under load.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second interrupt ends a command that is slow to notice the first.
	context.AfterFunc(ctx, stop)
	parser := newParser(ctx, console{os.Stdin, os.Stdout, os.Stderr})
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	parser.FatalIfErrorf(err)
	parser.FatalIfErrorf(command.Run())
}

func newParser(ctx context.Context, streams console) *kong.Kong {
	return kong.Must(&struct{}{}, append([]kong.Option{
		kong.Name("glowgammon"),
		kong.Description("A backgammon set for Second Life and OpenSimulator."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(streams.out, streams.err),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(streams),
	}, commands...)...)
}
