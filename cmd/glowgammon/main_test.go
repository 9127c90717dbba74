package main

import (
	"strings"
	"testing"
)

func TestHelpAndTheVersionHoweverTheyAreAskedFor(t *testing.T) {
	for typed, want := range map[string]string{
		"":             "Usage: glowgammon <command>",
		"help":         "Usage: glowgammon <command>",
		"help help":    "Usage: glowgammon <command>",
		"help arena":   "Usage: glowgammon arena <side> <opponent>",
		"help batch":   "random, hitter",
		"help lsl run": "Usage: glowgammon lsl run <file>",
		"--version":    "glowgammon " + releaseVersion(),
	} {
		var out strings.Builder
		parser, succeeded := newParser(console{out: &out}), false
		parser.Exit = func(status int) { succeeded = status == 0 }
		if command, err := parser.Parse(spellOut(strings.Fields(typed))); err == nil && !succeeded {
			succeeded = command.Run() == nil
		}
		if !succeeded || !strings.Contains(out.String(), want) {
			t.Errorf("%q: succeeded is %v, with\n%s", typed, succeeded, &out)
		}
	}
}
