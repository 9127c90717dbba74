package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/rollout"
	"github.com/glowgammon/glowgammon/engine/internal/search"
)

// Estimate is a mean over trials. Its 95% confidence interval reaches a Margin to either side.
type Estimate struct{ Value, Margin float64 }

func estimateOf(m rollout.Mean) Estimate { return Estimate{m.Value, 1.96 * m.StandardError} }

// RolloutResult is what a rollout found. It is plain data, and can be stored as JSON.
type RolloutResult struct {
	// Plays is set for a roll: those that were rolled out, the best first.
	Plays []RolledPlay `json:",omitempty"`
	// Cube is set for a cube decision.
	Cube *RolledCube `json:",omitempty"`
	// Trials is how many the leading choice had.
	Trials int
}

// RolledPlay is a play in a rollout. Position.ParsePlay reads its text.
type RolledPlay struct {
	Play   string
	Equity Estimate
	// Behind compares it with the best play on the same dice, over the trials that it had.
	Behind  Estimate
	Chances Chances
	// Trials is less than the best play's if it was given up early.
	Trials int
	// Made marks the play of a recorded game.
	Made bool `json:",omitzero"`
}

// RolledCube is a cube decision in a rollout.
type RolledCube struct {
	Verdict CubeVerdict
	// NoDoubleMargin and DoubleTakeMargin belong to the verdict's equities.
	NoDoubleMargin, DoubleTakeMargin float64
	// Doubling is what the doubler gains by a double, and Taking what the opponent gains by a take.
	Doubling, Taking Estimate
	// Beavering is what the opponent gains by a beaver over a take, where one is allowed.
	Beavering Estimate `json:",omitzero"`
}

const (
	maxTrials = 100_000
	// wholeGame is more turns than any game takes.
	wholeGame = 2000
)

// Rollout judges a decision by playing it to the end many times, with the cube. The same Rollout always
// gives the same result. It uses every processor, so it does not suit a program that also serves games.
type Rollout struct {
	Seed uint64
	// Trials is how many each choice gets, 36 at least. With 0, they go on until the decision is clear.
	Trials int
	// Plays is how many of the search's best plays are tried. With 0, it is those that may be the best.
	Plays int
	// Progress, if set, is told the trials so far.
	Progress func(trials int)
}

// Check says what is wrong with the settings, if anything.
func (o Rollout) Check() error {
	switch {
	case o.Trials != 0 && (o.Trials < rollout.Round || o.Trials > maxTrials):
		return fmt.Errorf("a rollout has from %d to %d trials, not %d", rollout.Round, maxTrials, o.Trials)
	case o.Plays < 0:
		return fmt.Errorf("%d plays cannot be rolled out", o.Plays)
	}
	return nil
}

// MostTrials is where the rollout ends even if the decision is still in doubt.
func (o Rollout) MostTrials() int { return cmp.Or(o.Trials, 144*rollout.Round) }

// Run rolls out the plays of a game that is Moving, or the cube of one that is Rolling or Doubled.
// If the context ends, it returns the error together with the result of the trials so far, if any.
func (o Rollout) Run(ctx context.Context, g engine.Game) (RolloutResult, error) {
	err := o.Check()
	if g.Phase() == engine.Opening || g.Phase() == engine.Over {
		err = errors.New("there is no decision to roll out")
	}
	if err != nil {
		return RolloutResult{}, err
	}
	plan := rollout.Plan{
		Seed: o.Seed, Effort: search.WholeTrial, Turns: wholeGame, Workers: runtime.GOMAXPROCS(0),
		Least: cmp.Or(o.Trials, 4*rollout.Round), Most: o.MostTrials(), Sure: 3,
	}
	d := beginRollout(ctx, g, plan, o.Plays)
	for err == nil && !d.Done() {
		if o.Progress != nil {
			o.Progress(d.Trials())
		}
		err = d.Advance(ctx)
	}
	return d.result(), err
}

// rolledDecision is a rollout with what the search thought of its decision.
type rolledDecision struct {
	*rollout.Rollout
	game  engine.Game
	plays []search.Candidate
	made  []engine.Play
	cube  search.CubeEquities
}

func beginRollout(ctx context.Context, g engine.Game, plan rollout.Plan, plays int, made ...engine.Play) *rolledDecision {
	d := &rolledDecision{game: g, made: made}
	if g.Phase() == engine.Moving {
		const mayBeBest = 0.06
		ranked := search.Plays(ctx, g, search.TwoPlyWide, made...)
		d.plays, _ = contenders(ranked, cmp.Or(plays, 2), cmp.Or(plays, 5), mayBeBest, made...)
		d.Rollout = plan.Plays(g, d.plays)
	} else {
		d.cube, d.Rollout = search.Cube(ctx, g, func(search.CubeEquities) bool { return false }), plan.Cube(g)
	}
	return d
}

// contenders picks the plays to roll out: a ranking's first few, any more that are within a margin of the
// best, and those in also.
func contenders(ranked []search.Candidate, least, most int, within float64, also ...engine.Play) (picked, rest []search.Candidate) {
	for i, c := range ranked {
		if i < least || i < most && ranked[0].Equity-c.Equity <= within || c.IsAmong(also) {
			picked = append(picked, c)
		} else {
			rest = append(rest, c)
		}
	}
	return picked, rest
}

func (d *rolledDecision) result() RolloutResult {
	result := RolloutResult{Trials: d.Trials()}
	switch {
	case result.Trials == 0:
	case d.plays == nil:
		result.Cube = d.rolledCube()
	default:
		result.Plays = d.rolledPlays()
	}
	return result
}

func (d *rolledDecision) rolledCube() *RolledCube {
	kept, taken := d.CubeEquities()
	e := d.cube
	e.NoDouble, e.Taken, e.Chances = kept.Value, taken.Value, d.Choices[0].Chances()
	doubling, taking, beavering := d.CubeLeads()
	return &RolledCube{
		Verdict: verdict(d.game, e), NoDoubleMargin: estimateOf(kept).Margin, DoubleTakeMargin: estimateOf(taken).Margin,
		Doubling: estimateOf(doubling), Taking: estimateOf(taking), Beavering: estimateOf(beavering),
	}
}

func (d *rolledDecision) rolledPlays() (plays []RolledPlay) {
	ranked := slices.SortedStableFunc(slices.Values(d.Choices), rollout.ByMerit)
	for _, c := range ranked {
		candidate := d.plays[slices.Index(d.Choices, c)]
		plays = append(plays, RolledPlay{
			Play: candidate.Play.String(), Equity: estimateOf(c.EquityBeside(ranked[0])), Behind: estimateOf(ranked[0].Lead(c)),
			Chances: chancesOf(c.Chances()), Trials: c.Trials(), Made: candidate.IsAmong(d.made),
		})
	}
	return plays
}
