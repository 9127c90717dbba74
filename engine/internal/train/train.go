// Package train teaches either game's net by self-play.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/glowgammon/glowgammon/engine"
)

// A run starts from one of these, or from a weights file.
const (
	FromShipped = "shipped"
	FromNothing = "nothing"
)

// Plan fixes a run: the same plan gives the same weights, on any number of cores and however often
// the run is stopped. A zero field means what the checkpoint has, or else the default.
type Plan struct {
	From   string
	Seed   uint64
	Rounds int
	Games  int     // in a round
	Rate   float64 // the first round's learning rate, which falls evenly to nothing
}

const (
	mostGames   = 100_000
	highestRate = 0.01
	probeGames  = 60
	saveEvery   = 2 * time.Minute
)

func (p Plan) check() error {
	switch {
	case p.Rounds < 0:
		return fmt.Errorf("a run cannot have %d rounds", p.Rounds)
	case p.Games < 0 || p.Games > mostGames:
		return fmt.Errorf("a round has 1 to %d games, not %d", mostGames, p.Games)
	case !(p.Rate >= 0 && p.Rate <= highestRate):
		return fmt.Errorf("the learning rate is above 0 and at most %g, not %g", highestRate, p.Rate)
	}
	return nil
}

func (p Plan) or(other Plan) Plan {
	return Plan{
		cmp.Or(p.From, other.From), cmp.Or(p.Seed, other.Seed), cmp.Or(p.Rounds, other.Rounds),
		cmp.Or(p.Games, other.Games), cmp.Or(p.Rate, other.Rate),
	}
}

// Run trains in a folder, carrying on from the checkpoint there if it has one, and calls report
// at the start and after each round. When ctx ends it finishes the round, saves, and returns
// ctx's error. With no variant, it is the checkpoint's or else backgammon.
func Run(ctx context.Context, folder string, variant *engine.Variant, plan Plan, report func(last Round, rounds int)) error {
	return runWith(ctx, folder, variant, plan, probeGames, report)
}

func runWith(ctx context.Context, folder string, variant *engine.Variant, plan Plan, probeGames int, report func(Round, int)) error {
	if err := plan.check(); err != nil {
		return err
	}
	r, probe, err := open(folder, variant, plan, probeGames)
	if err != nil {
		return err
	}
	report(r.latest(), r.Plan.Rounds)
	var saved time.Time
	for len(r.Curve) < r.Plan.Rounds {
		if ctx.Err() != nil {
			return cmp.Or(r.save(folder), ctx.Err())
		}
		if time.Since(saved) > saveEvery {
			if err := r.save(folder); err != nil {
				return err
			}
			saved = time.Now()
		}
		began := time.Now()
		if err := r.round(probe); err != nil {
			return err
		}
		r.Curve[len(r.Curve)-1].Seconds += time.Since(began).Seconds()
		report(r.latest(), r.Plan.Rounds)
	}
	return r.save(folder)
}

// open gives the run in a folder or a new one, and its probe.
func open(folder string, variant *engine.Variant, plan Plan, probeGames int) (*run, []pair, error) {
	r, err := load(folder)
	if errors.Is(err, os.ErrNotExist) {
		v := cmp.Or(variant, new(engine.Backgammon)).Family()
		probe := newProbe(v, probeGames)
		if r, err = newRun(v, plan.or(courses[v].defaults(plan.From)), probe); err != nil {
			return nil, nil, err
		}
		return r, probe, claim(folder)
	}
	if err != nil {
		return nil, nil, err
	}
	r.Plan.Rounds = cmp.Or(plan.Rounds, r.Plan.Rounds)
	if was := r.Plan; plan.or(was) != was || variant != nil && variant.Family() != r.Variant {
		return nil, nil, fmt.Errorf("%s holds a %s run from %s with seed %d, %d games a round and rate %g: "+
			"only its rounds can change, so name another folder for a new run", folder, r.Variant, was.From, was.Seed, was.Games, was.Rate)
	}
	return r, newProbe(r.Variant, probeGames), nil
}
