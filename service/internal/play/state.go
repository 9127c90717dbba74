// Package play runs the tables: it loads one, lets people and bots act on it, and commits what
// came of that. Nothing lives in memory alone.
package play

import (
	"encoding/json"
	"fmt"

	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/menu"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// stateFormat rises when a stored State needs more than defaults to be read.
const stateFormat = 1

// State is all that is stored of one table, as JSON in its record.
type State struct {
	Format int `json:"format"`
	// Page is the table's unguessable id on the web.
	Page     string         `json:"page"`
	Table    table.Table    `json:"table"`
	Settings house.Settings `json:"settings"`
	Rules    house.Rules    `json:"rules"`

	// The rest concerns the board in the world.
	Wishes menu.Wishes  `json:"wishes,omitempty"`
	Art    look.Art     `json:"art,omitzero"`
	Screen scene.Screen `json:"screen,omitzero"`
	// Told is the last event that the board has told of.
	Told int `json:"told,omitzero"`
	// Results are repeated until the board confirms that it has said them.
	Results []result `json:"results,omitempty"`
	// Watching names the avatars, reach and poll that the board was last given.
	Watching string `json:"watching,omitzero"`
}

type result struct {
	ID      string `json:"id"`
	Message string `json:"message"`
}

// ReadState reads a table's record. An empty one is a new table.
func ReadState(stored []byte) (*State, error) {
	s := newState()
	if len(stored) == 0 {
		return s, nil
	}
	if err := json.Unmarshal(stored, s); err != nil {
		return nil, fmt.Errorf("read a table: %w", err)
	}
	if s.Format > stateFormat {
		return nil, fmt.Errorf("a table was stored by a newer release, in format %d", s.Format)
	}
	return s, nil
}

func newState() *State {
	return &State{Format: stateFormat, Settings: house.DefaultSettings(), Rules: house.DefaultRules()}
}

// Set is the table as it is shown.
func (s *State) Set(worn bool) scene.Set {
	return scene.Set{Table: &s.Table, Settings: &s.Settings, Rules: &s.Rules, Art: s.Art, Worn: worn}
}
