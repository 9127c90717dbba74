package main

import (
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
)

// moneyRules overrule what an ID or a file says of the rules of single games.
type moneyRules struct {
	Jacoby  *bool `json:"jacoby" negatable:"" help:"Judge single games with or without the Jacoby rule, whatever the ID or the file says."`
	Beavers *bool `json:"beavers" negatable:"" help:"The same for beavers, of which a Match ID says nothing."`
}

func (r moneyRules) match(m engine.Match) engine.Match {
	if r.Jacoby != nil {
		m.Jacoby = *r.Jacoby
	}
	if r.Beavers != nil {
		m.Beavers = *r.Beavers
	}
	return m
}

// game is a game in progress under these rules, with its roll or its double.
func (r moneyRules) game(g engine.Game) (engine.Game, error) {
	ruled, err := r.match(g.Match()).Resume(g.Position(), g.OnRoll(), g.Cube())
	switch {
	case err != nil:
		return g, err
	case g.Phase() == engine.Moving:
		return ruled.Roll(g.Dice())
	case g.Phase() == engine.Doubled:
		return ruled.Double()
	}
	return ruled, nil
}

// apply puts a file's games under these rules. Their points stand.
func (r moneyRules) apply(games []engine.Record) error {
	for i := range games {
		game := &games[i]
		end, err := game.End()
		if result, over := end.Result(); over {
			game.Points = result.Points
		}
		if err == nil {
			game.Start, err = r.match(game.Start.Match()).Game(game.Start.Position().Variant())
		}
		if err == nil {
			_, err = game.End()
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return nil
}
