package arena

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// round is one match, or one single game.
type round struct {
	// seatOfA is where the contest's first side sits.
	seatOfA engine.Seat
	record  engine.MatchRecord
	score   engine.Match
	// luck is the points that each seat's rolls were worth above the average.
	luck [2]float64
}

func (r *round) play(ctx context.Context, c *Contest, players [2]Player, pair int) error {
	seeds := rand.New(rand.NewPCG(c.Seed, uint64(pair)))
	var seated [2]Player
	for seat := range engine.Seat(2) {
		side := seat ^ r.seatOfA
		seated[seat], r.record.Players[seat] = players[side], c.Sides[side].String()
		seated[seat].Reseed(seeds.Uint64())
	}
	if names := &r.record.Players; names[0] == names[1] {
		names[r.seatOfA] += " A"
		names[r.seatOfA.Other()] += " B"
	}
	for r.score = (engine.Match{Length: c.Length}); ; {
		g, err := r.score.Game(c.Variant)
		if err != nil {
			return err
		}
		// Each game has its own dice, so that the two matches of a pair stay in step.
		dice := rand.New(rand.NewPCG(seeds.Uint64(), seeds.Uint64()))
		record := engine.Record{Start: g}
		for g.Phase() != engine.Over {
			action, err := act(ctx, g, seated, dice)
			if err == nil && c.WeighLuck && action.Verb == engine.Moves {
				var luck float64
				luck, err = bot.Luck(g, action.Seat, action.Dice)
				r.luck[action.Seat] += luck * float64(g.Cube().Value)
			}
			if err == nil {
				g, err = g.Do(action)
			}
			if err != nil {
				return fmt.Errorf("%s at %s: %w", r.record.Players[action.Seat], g.XGID(), err)
			}
			record.Actions = append(record.Actions, action)
		}
		r.record.Games, r.score = append(r.record.Games, record), g.MatchAfter()
		if ctx.Err() != nil || c.Length == 0 || r.score.Winner() != engine.Nobody {
			return ctx.Err()
		}
	}
}

// act asks for the game's next action.
func act(ctx context.Context, g engine.Game, players [2]Player, dice *rand.Rand) (a engine.Action, err error) {
	if g.Phase() == engine.Doubled {
		a = engine.Action{Seat: g.OnRoll().Other(), Verb: engine.Drops}
		takes, err := players[a.Seat].Take(ctx, g)
		if takes {
			a.Verb = engine.Takes
		}
		return a, err
	}
	if g.CanDouble() {
		if doubles, err := players[g.OnRoll()].Double(ctx, g); doubles || err != nil {
			return engine.Action{Seat: g.OnRoll(), Verb: engine.Doubles}, err
		}
	}
	for g.Phase() != engine.Moving {
		throw := g.Roll
		if g.Phase() == engine.Opening {
			throw = g.Open
		}
		if g, err = throw(engine.Dice{1 + dice.IntN(6), 1 + dice.IntN(6)}); err != nil {
			return a, err
		}
	}
	a = engine.Action{Seat: g.OnRoll(), Verb: engine.Moves, Dice: g.Dice()}
	a.Play, err = players[a.Seat].Play(ctx, g)
	return a, err
}
