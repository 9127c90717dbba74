package report

import (
	"context"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// Match lists each game's errors as it is reviewed, and then sums up both players.
func Match(ctx context.Context, out io.Writer, analyst bot.Analyst, record engine.MatchRecord) error {
	names := [2]string{printable(record.Players[engine.First]), printable(record.Players[engine.Second])}
	var tallies [2]bot.Tally
	var end engine.Game
	for i, game := range record.Games {
		review, err := analyst.ReviewGame(ctx, game)
		if err != nil {
			return err
		}
		score := game.Start.Match().Score
		fmt.Fprintf(out, "Game %d: %s %d, %s %d\n", i+1, names[0], score[0], names[1], score[1])
		if end, err = listErrors(out, names, game, review); err != nil {
			return err
		}
		if result, over := end.Result(); over {
			fmt.Fprintf(out, "  %s wins %d.\n\n", names[result.Winner], result.Points)
		} else {
			fmt.Fprint(out, "  The game is unfinished.\n\n")
		}
		for seat := range tallies {
			tallies[seat] = tallies[seat].Plus(review.Players[seat])
		}
	}
	rows := newTable(out)
	fmt.Fprintln(rows, "Player\tScore\tDecisions\tLost by plays\tLost by cube\tError rate\tLuck")
	for seat, t := range tallies {
		fmt.Fprintf(rows, "%s\t%d\t%d\t%.3f\t%.3f\t%.1f\t%+.3f\n",
			names[seat], end.MatchAfter().Score[seat], t.Decisions, t.PlayLoss, t.CubeLoss, t.ErrorRate(), t.Luck)
	}
	return rows.Flush()
}

var cubeDeeds = map[engine.Verb]string{
	engine.Moves: "no double", engine.Doubles: "doubles", engine.Takes: "takes", engine.Drops: "drops",
}

// listErrors returns the game at its end. Errors are numbered by their row in a .mat file.
func listErrors(out io.Writer, names [2]string, game engine.Record, review bot.Review) (g engine.Game, err error) {
	rows := newTable(out)
	g, row := game.Start, 0
	for i, a := range game.Actions {
		if a.Seat == engine.First || i == 0 {
			row++
		}
		note := func(deed string, loss float64, better any) {
			fmt.Fprintf(rows, "  %d)\t%s\t%s\t%s\t%.3f\tbest: %s\t%s:%s\n",
				row, names[a.Seat], deed, bot.Grade(loss), loss, better, g.Position().ID(), g.MatchID())
		}
		r := review.Actions[i]
		if bot.Grade(r.CubeLoss) != "" {
			note(cubeDeeds[a.Verb], r.CubeLoss, r.Cube)
		}
		if a.Verb == engine.Moves {
			if g, err = g.Rolled(a.Seat, a.Dice); err != nil {
				return g, err
			}
		}
		if bot.Grade(r.PlayLoss) != "" {
			note(fmt.Sprintf("%s: %s", a.Dice, a.Play), r.PlayLoss, r.Plays[0].Play)
		}
		if g, err = g.Do(a); err != nil {
			return g, err
		}
	}
	return g, rows.Flush()
}

// printable keeps a name from another program's file from steering the terminal.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return -1
	}, name)
}
