// Package reviews reads finished games back: to replay them, to have the bot judge them, and to
// count their dice. A game in progress is never stored as a game, so nothing here can see one.
package reviews

import (
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Game is a stored game, played through.
type Game struct {
	Stored store.Game
	engine.Record
	// States has the game before each action, and then at its end.
	States []engine.Game
}

// Read plays a stored game through.
func Read(stored store.Game) (g Game, err error) {
	var start engine.Game
	if err = start.UnmarshalText([]byte(stored.Start)); err == nil {
		g, err = playThrough(start, stored.Actions)
	}
	g.Stored = stored
	return g, err
}

func playThrough(state engine.Game, log string) (Game, error) {
	g := Game{Record: engine.Record{Start: state}, States: []engine.Game{state}}
	for line := range strings.Lines(log) {
		action, err := state.ParseAction(strings.TrimSpace(line))
		if err == nil {
			state, err = state.Do(action)
		}
		if err != nil {
			return g, fmt.Errorf("stored action %d: %w", len(g.States), err)
		}
		g.Actions, g.States = append(g.Actions, action), append(g.States, state)
	}
	return g, nil
}

// Last is the game as it ended, or was abandoned.
func (g Game) Last() engine.Game { return g.States[len(g.Actions)] }

// Variant is what was played.
func (g Game) Variant() engine.Variant { return g.Start.Position().Variant() }

// Proof lets the game's dice be checked.
func (g Game) Proof() fairdice.Proof {
	return fairdice.Seeds{Secret: g.Stored.Secret, Client: g.Stored.BoardSeed}.Proof(g.Actions)
}
