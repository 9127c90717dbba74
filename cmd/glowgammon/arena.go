package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/glowgammon/glowgammon/cmd/internal/arena"
	"github.com/glowgammon/glowgammon/engine"
)

func init() {
	register("arena", "Play two bots against each other with duplicate dice.", forPlayers, &arenaCommand{})
}

type arenaCommand struct {
	A       string         `arg:"" help:"A level, or GNU Backgammon at a depth, such as gnubg:0."`
	B       string         `arg:"" help:"Its opponent."`
	Games   int            `default:"1000" help:"How many games to play, or with --length how many matches."`
	Length  int            `help:"Play matches to so many points."`
	Mat     string         `placeholder:"DIR" help:"Write each match or single game there as a .mat file."`
	Luck    bool           `help:"Also score single games with the luck of the dice taken out, which needs far fewer of them."`
	Variant engine.Variant `default:"backgammon" help:"backgammon or nardy."`
	Seed    uint64         `default:"1" help:"The same seed gives the same dice."`
}

func (c *arenaCommand) Run(ctx context.Context, streams console) error {
	a, errA := arena.ParseSide(c.A)
	b, errB := arena.ParseSide(c.B)
	switch {
	case errA != nil || errB != nil:
		return errors.Join(errA, errB)
	case c.Games < 1:
		return errors.New("--games must be 1 or more")
	case c.Luck && c.Length > 0:
		return errors.New("--luck is for single games, so it cannot go with --length")
	case c.Length < 0:
		return errors.New("--length cannot be negative")
	}
	bar := progressbar.NewOptions(c.Games, progressbar.OptionSetWriter(streams.err), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(time.Second), progressbar.OptionSetVisibility(isTerminal(streams.err)),
		progressbar.OptionClearOnFinish())
	contest := arena.Contest{
		Sides: [2]arena.Side{a, b}, Variant: c.Variant, Rounds: c.Games, Length: c.Length, Seed: c.Seed, WeighLuck: c.Luck,
		Played: func(round int, record engine.MatchRecord) error {
			_ = bar.Add(1) // the games matter more than their progress bar
			return c.save(round, record)
		},
	}
	score, err := contest.Run(ctx)
	if score.Wins.Count() > 0 {
		c.report(streams.out, contest, score)
	}
	return err
}

func (c *arenaCommand) save(round int, record engine.MatchRecord) error {
	if c.Mat == "" {
		return nil
	}
	text, err := record.Mat()
	if err = errors.Join(err, os.MkdirAll(c.Mat, 0o777)); err != nil {
		return err
	}
	name := fmt.Sprintf("%0*d.mat", len(fmt.Sprint(c.Games)), round+1)
	return os.WriteFile(filepath.Join(c.Mat, name), text, 0o666)
}

func (c *arenaCommand) report(out io.Writer, contest arena.Contest, score arena.Score) {
	a, b := contest.Sides[0], contest.Sides[1]
	rounds := "games"
	if c.Length > 0 {
		rounds = fmt.Sprintf("matches to %d", c.Length)
	}
	fmt.Fprintf(out, "%s against %s, %d %s\n", a, b, score.Wins.Count(), rounds)
	fmt.Fprintf(out, "points per game: %+.3f%s\n", score.Points.Value(), interval(" ± %.3f", score.Points.Margin()))
	if c.Luck {
		fmt.Fprintf(out, "without luck: %+.3f%s\n", score.Skill.Value()/1000, interval(" ± %.3f", score.Skill.Margin()/1000))
	}
	fmt.Fprintf(out, "%s won: %.1f%%%s\n", rounds, 100*score.Wins.Value(), interval(" ± %.1f", 100*score.Wins.Margin()))
}

func interval(format string, margin float64) string {
	if math.IsInf(margin, 0) {
		return ""
	}
	return fmt.Sprintf(format, margin) + " (95% confidence)"
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
