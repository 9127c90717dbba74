package rollout

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/search"
)

func game(t *testing.T, id string) engine.Game {
	t.Helper()
	g, err := engine.Backgammon.ParseGame(id)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func finished(t *testing.T, r *Rollout) *Rollout {
	t.Helper()
	for !r.Done() {
		if err := r.Advance(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

func exactly(trials int) Plan {
	return Plan{Seed: 1, Effort: search.NetTop6, Turns: 500, Least: trials, Most: trials}
}

const (
	bearOff  = "XGID=-CACD--------------bba-cb-:1:1:1:00:0:0:0:0:10"
	lateRoll = "XGID=-CACD--------------bba-cb-:1:1:1:21:0:0:0:0:10"
)

func TestEachTurnOfARoundHasEveryRollOnce(t *testing.T) {
	const turns = 5
	seen := map[[3]int]bool{}
	for trial := range Round {
		for turn, d := range slices.Collect(dice(7, Round+trial, turns)) {
			seen[[3]int{turn, d[0], d[1]}] = true
		}
	}
	if len(seen) != turns*Round {
		t.Errorf("%d different rolls in %d turns", len(seen), turns)
	}
}

func TestOnlyTheSeedChangesTheResult(t *testing.T) {
	with := func(seed uint64, workers int) []*Choice {
		plan := exactly(50)
		plan.Seed, plan.Workers = seed, workers
		return finished(t, plan.Cube(game(t, bearOff))).Choices
	}
	alone := with(1, 1)
	if alone[0].Trials() != 50 || !reflect.DeepEqual(alone, with(1, 7)) || reflect.DeepEqual(alone, with(2, 1)) {
		t.Errorf("%d trials gave %v", alone[0].Trials(), alone[0].Equity())
	}
}

// All checkers are on the ace points. With four against two, only a double wins. With four against
// four, the roller loses only by missing a double that the opponent then throws.
func TestKnownEndingsComeOutExactly(t *testing.T) {
	const fourAgainstTwo, fourAgainstFour = 2.0/6 - 1, 1 - 2*(5.0/6)/6
	for id, want := range map[string][]float64{
		"XGID=-D----------------------b-:0:0:1:00:0:0:0:0:10":  {fourAgainstTwo, 2 * fourAgainstTwo},
		"XGID=-B----------------------d-:0:0:-1:00:0:0:0:0:10": {fourAgainstTwo, 2 * fourAgainstTwo},
		"XGID=-D----------------------d-:0:0:1:D:0:0:0:0:10":   {fourAgainstFour, 2 * fourAgainstFour},
		"XGID=-D----------------------d-:1:-1:1:00:0:0:0:0:10": {fourAgainstFour},
		"XGID=-D----------------------d-:0:0:1:00:0:0:0:1:10":  {fourAgainstFour, fourAgainstFour},
		// Six against four: without a double the opponent cashes, and after one the opponent needs one too.
		"XGID=-F----------------------d-:0:0:1:00:0:0:0:0:10": {-5.0/6 + (1-2.0/6)/6, -2*5.0/6 + 2*(1-2.0/6)/6},
	} {
		r := finished(t, exactly(Round).Cube(game(t, id)))
		if len(r.Choices) != len(want) {
			t.Fatalf("%s has %d choices", id, len(r.Choices))
		}
		for i, c := range r.Choices {
			if got := c.Equity(); math.Abs(got.Value-want[i]) > 1e-5+3*got.StandardError || got.StandardError > 0.02 {
				t.Errorf("%s: choice %d is worth %v, want %.4f", id, i, got, want[i])
			}
		}
	}
}

// The taker redoubles for the match and wins 1.85% of the time, by GNU Backgammon's rollouts. Plays that
// waste pips would lose a tenth of those wins, and make the double worth 2.575.
func TestALopsidedRaceIsPlayedWell(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes two seconds")
	}
	plan := exactly(6 * Round)
	plan.Effort = search.WholeTrial
	_, taken := finished(t, plan.Cube(game(t, "XGID=-BBAA-EAC--a---bcbab-bb---:0:0:1:00:3:1:0:5:10"))).CubeEquities()
	if math.Abs(taken.Value-2.555) > 0.01 {
		t.Errorf("the double is worth %v, want 2.555", taken)
	}
}

func TestMoneyRulesAreHonoured(t *testing.T) {
	const certainGammon = "XGID=-B----------o-------------:0:0:1:00:0:0:%d:0:10"
	for rules, want := range []float64{2, 1} {
		kept, taken := finished(t, exactly(Round).Cube(game(t, fmt.Sprintf(certainGammon, rules)))).CubeEquities()
		if math.Abs(kept.Value-want)+math.Abs(taken.Value-4) > 1e-5 {
			t.Errorf("with Jacoby at %d, a certain gammon is worth %v, and %v if doubled", rules, kept, taken)
		}
	}
	// Only a double wins, so the beavered double is worth four times -2/3.
	double, _, beaver := finished(t, exactly(Round).Cube(game(t, "XGID=-D----------------------b-:0:0:1:00:0:0:2:0:10"))).CubeLeads()
	if math.Abs(double.Value+2) > 1e-5 || math.Abs(beaver.Value-4.0/3) > 1e-5 {
		t.Errorf("doubling gains %v, and the beaver %v", double, beaver)
	}
}

func TestIntervalsCoverTheScatterBetweenSeeds(t *testing.T) {
	const seeds = 12
	var means []Mean
	for seed := range uint64(seeds) {
		plan := exactly(Round)
		plan.Seed = seed
		means = append(means, finished(t, plan.Cube(game(t, bearOff))).Choices[0].Equity())
	}
	scatter := meanOf(seeds, func(i int) float64 { return means[i].Value }).StandardError * math.Sqrt(seeds)
	claimed := meanOf(seeds, func(i int) float64 { return means[i].StandardError }).Value
	// Bare results, with their luck left in, would have a standard error of about 0.15.
	if scatter > 1.5*claimed || scatter < claimed/3 || claimed > 0.03 {
		t.Errorf("the standard error is said to be %.4f, and is %.4f", claimed, scatter)
	}
}

func TestAClearDecisionEndsEarly(t *testing.T) {
	plan := Plan{Effort: search.NetTop6, Turns: 500, Least: 2 * Round, Most: 100 * Round, Sure: 3}
	g := game(t, lateRoll)
	ranked := search.Plays(t.Context(), g, search.NetOnly)
	r := finished(t, plan.Plays(g, []search.Candidate{ranked[len(ranked)-1], ranked[0]}))
	if r.Trials() != plan.Least || slices.MinFunc(r.Choices, ByMerit) != r.Choices[1] {
		t.Errorf("after %d trials, the best play leads by %v", r.Trials(), r.Choices[1].Lead(r.Choices[0]))
	}
	plan.Most = 4 * Round
	if r := finished(t, plan.Cube(game(t, bearOff))); r.Trials() != plan.Most {
		t.Errorf("a close redouble was settled in %d trials", r.Trials())
	}
}

// Under the Jacoby rule, playing on cannot beat the point that a double wins now, however near it comes.
func TestACashEndsEarly(t *testing.T) {
	plan := Plan{Effort: search.NetTop6, Turns: 500, Least: Round, Most: 100 * Round, Sure: 3}
	r := finished(t, plan.Cube(game(t, "XGID=aBBBCCC----------c---b-fc-:0:0:1:00:0:0:1:0:10")))
	if _, take, _ := r.CubeLeads(); take.Value > 0 || r.Trials() != plan.Least {
		t.Errorf("after %d trials, a take gains %v", r.Trials(), take)
	}
}

// Both plays share an error of 0.5 in the early trials, which the leader's later ones cancel.
func TestAPlayGivenUpEarlyStaysBehind(t *testing.T) {
	choice := func(equities ...float64) *Choice {
		c := new(Choice)
		for _, equity := range equities {
			c.outcomes = append(c.outcomes, search.Outcome{Equity: equity})
		}
		return c
	}
	leader, early := choice(0.4, 0.6, -0.4, -0.6), choice(0.3, 0.5)
	if got := early.EquityBeside(leader); math.Abs(got.Value+0.1)+math.Abs(got.StandardError-0.1/math.Sqrt2) > 1e-9 {
		t.Errorf("a play that was always 0.1 behind a leader worth 0 is worth %v", got)
	}
}

func TestWorkIsBounded(t *testing.T) {
	plan := exactly(100 * Round)
	for _, plan.Work = range []int{1000, 500_000} {
		r := finished(t, plan.Cube(game(t, bearOff)))
		if r.work > plan.Work || (r.Trials() > 0) != (plan.Work > 1000) {
			t.Errorf("%d trials took %d of %d", r.Trials(), r.work, plan.Work)
		}
	}
}

func TestAnEndedContextLeavesTheWholeRounds(t *testing.T) {
	r := exactly(2 * Round).Cube(game(t, bearOff))
	ctx, cancel := context.WithCancel(t.Context())
	first := r.Advance(ctx)
	cancel()
	if second := r.Advance(ctx); first != nil || second == nil || r.Choices[1].Trials() != Round {
		t.Errorf("%v, then %v, left %d trials", first, second, r.Choices[1].Trials())
	}
}
