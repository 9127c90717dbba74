package reviews

import (
	"context"
	"encoding/json"

	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Dice is every roll that has been played at a venue. It is stored as JSON.
type Dice struct {
	Games  int            `json:"games"`
	Bots   fairdice.Tally `json:"bots"`
	People fairdice.Tally `json:"people"`
}

// VenueDice gives a venue's name and dice.
func (rs *Reviews) VenueDice(ctx context.Context, venue int64) (name string, dice Dice, err error) {
	err = rs.db.Read(ctx, func(tx *store.Tx) error {
		if name, err = tx.VenueName(venue); err == nil {
			dice, err = diceOf(tx, venue)
		}
		return err
	})
	return name, dice, err
}

func diceOf(tx *store.Tx, venue int64) (dice Dice, err error) {
	stored, err := tx.DiceTally(venue)
	if err == nil {
		err = json.Unmarshal([]byte(stored), &dice)
	}
	return dice, err
}

// CountDice adds a game's rolls to its venue's.
func CountDice(tx *store.Tx, venue int64, o table.Outcome) error {
	if o.GameID == "" || o.Log == "" {
		return nil
	}
	game, err := playThrough(o.Start, o.Log)
	if err != nil {
		return err
	}
	dice, err := diceOf(tx, venue)
	if err != nil {
		return err
	}
	dice.Games++
	for i, action := range game.Actions {
		tally := &dice.People
		if o.Players[action.Seat].IsBot() {
			tally = &dice.Bots
		}
		tally.Count(game.States[i], action)
	}
	stored, err := json.Marshal(dice)
	if err != nil {
		return err
	}
	return tx.SaveDiceTally(venue, string(stored))
}
