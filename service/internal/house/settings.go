// Package house is what an owner decides about one board: its settings and its house rules.
package house

import (
	"time"

	"github.com/glowgammon/glowgammon/service/internal/look"
)

// TextLength is how much the floating text says. Its values are their buttons' labels.
type TextLength string

const (
	Full  TextLength = "FULL"
	Brief TextLength = "BRIEF"
	None  TextLength = "NONE"
)

// Settings are the choices under SET.
type Settings struct {
	Dress look.Dress `json:"dress"`
	Text  TextLength `json:"text"`
	Sound bool       `json:"sound"`
	// DemoGap is how long the board is idle before a demo game, or 0 for no demos.
	DemoGap time.Duration `json:"demoGap,omitzero"`
	// Restart is how long a finished game is shown, or 0 until someone resets it.
	Restart time.Duration `json:"restart"`
}

// DefaultSettings are a new board's.
func DefaultSettings() Settings {
	return Settings{Dress: look.DefaultDress(), Text: Full, Sound: true, Restart: 10 * time.Second}
}
