package report

import (
	"fmt"
	"io"
	"math"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// Rollout draws a game, and lists what a rollout of its decision found.
func Rollout(out io.Writer, g engine.Game, result bot.RolloutResult) error {
	introduce(out, g)
	rows := newTable(out)
	if result.Cube != nil {
		rolledCube(rows, g, *result.Cube)
	} else {
		rolledPlays(rows, g, result.Plays)
	}
	fmt.Fprintf(rows, "Rolled out %d times with the cube. Each ± is a 95%% confidence interval.\n", result.Trials)
	return rows.Flush()
}

func rolledPlays(rows io.Writer, g engine.Game, plays []bot.RolledPlay) {
	fmt.Fprintf(rows, "\tPlay\tEquity\tBehind\tTrials\t%s\n", chanceHeadings(g))
	doubtful := false
	for i, p := range plays {
		behind := ""
		if i > 0 {
			behind = fmt.Sprintf("%.3f ± %.3f", p.Behind.Value, p.Behind.Margin)
			doubtful = doubtful || p.Behind.Value <= p.Behind.Margin
		}
		fmt.Fprintf(rows, "%d.\t%s\t%+.3f ± %.3f\t%s\t%d\t%s\n",
			i+1, orNoMove(p.Play), p.Equity.Value, p.Equity.Margin, behind, p.Trials, chances(g, p.Chances))
	}
	if fmt.Fprintln(rows); doubtful {
		fmt.Fprintln(rows, "The leading plays are too close to call.")
	}
}

func rolledCube(rows io.Writer, g engine.Game, c bot.RolledCube) {
	v := c.Verdict
	fmt.Fprintf(rows, "%s\n%s\n\nNo double\t%+.3f ± %.3f\n", chanceHeadings(g), chances(g, v.Chances), v.NoDouble, c.NoDoubleMargin)
	if v.Live = v.Live || g.Phase() == engine.Doubled; v.Live {
		fmt.Fprintf(rows, "Double, take\t%+.3f ± %.3f\nDouble, drop\t%+.3f\n", v.DoubleTake, c.DoubleTakeMargin, v.DoubleDrop)
		if v.Beaver {
			fmt.Fprintf(rows, "Double, beaver\t%+.3f ± %.3f\n", v.DoubleBeaver, 2*c.DoubleTakeMargin)
		}
		fmt.Fprintf(rows, "\nDoubling %s.\nTaking %s.\n", gain(c.Doubling), gain(c.Taking))
		if c.Beavering.Value > -c.Beavering.Margin {
			fmt.Fprintf(rows, "Beavering, against a plain take, %s.\n", gain(c.Beavering))
		}
	}
	fmt.Fprintf(rows, "\nVerdict: %s.\n", v)
}

func gain(e bot.Estimate) string {
	verb, doubt := "gains", ""
	if e.Value < 0 {
		verb = "loses"
	}
	if math.Abs(e.Value) < e.Margin {
		doubt = ", which is too close to call"
	}
	return fmt.Sprintf("%s %.3f ± %.3f%s", verb, math.Abs(e.Value), e.Margin, doubt)
}
