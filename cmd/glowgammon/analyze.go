package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/glowgammon/glowgammon/cmd/internal/report"
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

func init() {
	register("analyze", "Judge a position, or every decision in a .mat file.", forPlayers, &analyzeCommand{})
}

type analyzeCommand struct {
	Subject string         `arg:"" name:"id-or-file" help:"A Position ID, with or without its Match ID; an XGID; or a file, which is a .mat file or holds such an ID."`
	Rest    []string       `arg:"" name:"roll" optional:"" help:"The roll to play, such as 31."`
	Top     int            `default:"8" help:"How many plays of a position to list; 0 lists all."`
	Variant engine.Variant `default:"backgammon" help:"The game that a position is from: ${variants}."`
	Level   bot.Level      `default:"master" help:"Who judges: master, or the slower and stronger champion."`
	Rollout bool           `help:"Judge a position by playing it out many times, on every processor, until the decision is clear."`
	Trials  int            `placeholder:"N" help:"With --rollout: play each choice out exactly so many times."`
	Plays   int            `placeholder:"N" help:"With --rollout: try so many plays, and not only those that may be the best."`
	Seed    uint64         `default:"1" help:"With --rollout: the same seed gives the same dice."`
	Money   moneyRules     `embed:""`
}

func (c *analyzeCommand) Run(ctx context.Context, streams console) error {
	switch {
	case c.Level != bot.Master && c.Level != bot.Champion:
		return fmt.Errorf("--level is master or champion here, not %s", c.Level)
	case c.Rollout && c.Level != bot.Master:
		return errors.New("--rollout plays its own way, so it cannot go with --level")
	case !c.Rollout && (c.Trials != 0 || c.Plays != 0 || c.Seed != 1):
		return errors.New("--trials, --plays and --seed need --rollout")
	}
	id, roll := c.idAndRoll()
	// No bare ID holds a dot, so a name with one is a file even if it is missing.
	if _, err := os.Stat(c.Subject); err == nil || strings.Contains(c.Subject, ".") && !idLabel.MatchString(c.Subject) {
		return c.file(ctx, streams, strings.TrimSpace(strings.TrimPrefix(id, c.Subject)), roll)
	}
	g, err := c.Variant.ParseGame(id)
	if err != nil {
		return err
	}
	return c.position(ctx, streams, g, roll)
}

var idLabel = regexp.MustCompile(`(?i)(xg|position|gnubg)\s*id\s*[=:]`)

// file judges a match, or the position whose ID was saved. extra is what followed its name, but for a roll.
func (c *analyzeCommand) file(ctx context.Context, streams console, extra, roll string) error {
	if extra != "" {
		return cannotFollowAFile(extra)
	}
	text, err := readFile(c.Subject)
	if err != nil {
		return err
	}
	record, err := engine.ParseMat(text)
	if errors.Is(err, engine.ErrNotMat) {
		if g, idErr := c.Variant.ParseGame(string(text)); idErr == nil {
			return c.position(ctx, streams, g, roll)
		} else if idLabel.Match(text) {
			err = idErr
		}
	}
	if err = cmp.Or(err, c.Money.apply(record.Games)); err != nil {
		return fmt.Errorf("%s: %w", c.Subject, err)
	}
	switch {
	case roll != "":
		return cannotFollowAFile(roll)
	case c.Rollout:
		return errors.New("--rollout is for one position: analyse the file without it, and give it an ID from the list")
	}
	return report.Match(ctx, streams.out, bot.Analyst{Level: c.Level}, record)
}

func cannotFollowAFile(words string) error {
	return fmt.Errorf("%q cannot follow a file: give one file at a time, in quotes if its name has a space", words)
}

func (c *analyzeCommand) position(ctx context.Context, streams console, g engine.Game, roll string) error {
	g, err := c.Money.game(g)
	if err == nil && roll != "" {
		g, err = rolled(g, roll)
	}
	switch {
	case err != nil:
		return err
	case c.Rollout:
		return c.rollOut(ctx, streams, g)
	}
	return report.Position(ctx, streams.out, bot.Analyst{Level: c.Level}, g, c.Top)
}

// rollOut reports as much of a rollout as was played.
func (c *analyzeCommand) rollOut(ctx context.Context, streams console, g engine.Game) error {
	rollout := bot.Rollout{Seed: c.Seed, Trials: c.Trials, Plays: c.Plays}
	if err := rollout.Check(); err != nil {
		return err
	}
	if c.Plays != 0 && g.Phase() != engine.Moving {
		return errors.New("--plays needs a roll, such as 31, after the ID")
	}
	bar := streams.progress(rollout.MostTrials(), "trials")
	rollout.Progress = func(trials int) { _ = bar.Set(trials) } // the rollout matters more than its progress bar
	result, err := rollout.Run(ctx, g)
	_ = bar.Clear()
	if result.Trials == 0 {
		return err
	}
	return errors.Join(err, report.Rollout(streams.out, g, result))
}

// idAndRoll allows for spaces in either: the short words at the end are the roll.
func (c *analyzeCommand) idAndRoll() (id, roll string) {
	end := len(c.Rest)
	for end > 0 && len(c.Rest[end-1]) <= len("6-6") {
		end--
	}
	return c.Subject + " " + strings.Join(c.Rest[:end], " "), strings.Join(c.Rest[end:], " ")
}

var rollForm = regexp.MustCompile(`^([1-6])[-,/ ]*([1-6])$`)

// rolled is the game with this roll, in place of any roll or double that it had.
func rolled(g engine.Game, roll string) (engine.Game, error) {
	dice := rollForm.FindStringSubmatch(roll)
	if dice == nil {
		return g, fmt.Errorf("%.20q is not a roll such as 31 or 6-6", roll)
	}
	g, err := g.Match().Resume(g.Position(), g.OnRoll(), g.Cube())
	if err != nil {
		return g, err
	}
	return g.Roll(engine.Dice{int(dice[1][0] - '0'), int(dice[2][0] - '0')})
}
