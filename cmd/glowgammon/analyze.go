package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/glowgammon/glowgammon/cmd/internal/report"
	"github.com/glowgammon/glowgammon/engine"
)

func init() {
	register("analyze", "Judge a position, or every decision in a .mat file.", forPlayers, &analyzeCommand{})
}

type analyzeCommand struct {
	Subject string         `arg:"" name:"id-or-file" help:"A Position ID, PositionID:MatchID, an XGID, or a .mat file."`
	Roll    string         `arg:"" optional:"" help:"The roll to play, such as 31, for a position that has none."`
	Top     int            `default:"8" help:"How many plays of a position to list; 0 lists all."`
	Variant engine.Variant `default:"backgammon" help:"backgammon or nardy, for a position."`
}

func (c *analyzeCommand) Run(ctx context.Context, streams console) error {
	// No ID holds a dot, so a name with one is a file even if it is missing.
	if _, err := os.Stat(c.Subject); err == nil || strings.Contains(c.Subject, ".") {
		return c.match(ctx, streams.out)
	}
	g, err := c.Variant.ParseGame(c.Subject)
	if err != nil {
		return err
	}
	if c.Roll != "" {
		if g, err = c.rolled(g); err != nil {
			return err
		}
	}
	return report.Position(ctx, streams.out, g, c.Top)
}

func (c *analyzeCommand) rolled(g engine.Game) (engine.Game, error) {
	digits := strings.NewReplacer("-", "", ",", "", " ", "").Replace(c.Roll)
	if len(digits) != 2 || strings.Trim(digits, "123456") != "" {
		return g, fmt.Errorf("%.20q is not a roll such as 31 or 6-6", c.Roll)
	}
	g, err := g.Match().Resume(g.Position(), g.OnRoll(), g.Cube())
	if err != nil {
		return g, err
	}
	return g.Roll(engine.Dice{int(digits[0] - '0'), int(digits[1] - '0')})
}

func (c *analyzeCommand) match(ctx context.Context, out io.Writer) error {
	file, err := os.Open(c.Subject)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, engine.MaxMatBytes+1))
	if err != nil {
		return err
	}
	record, err := engine.ParseMat(text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Subject, err)
	}
	return report.Match(ctx, out, record)
}
