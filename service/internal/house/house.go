// Package house is what an owner decides about one board: its settings and its house rules.
package house

import (
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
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

// Person is an avatar on one of the owner's lists.
type Person struct {
	// Key may be empty until the board has seen the avatar of that name.
	Key  string `json:"key,omitzero"`
	Name string `json:"name,omitzero"`
}

// Rules are the house rules.
type Rules struct {
	// Level is the bot that a visitor gets, and the weakest over which a win is announced.
	Level   bot.Level      `json:"level"`
	Variant engine.Variant `json:"variant,omitzero"`
	// GroupOnly admits only those who wear the board's group.
	GroupOnly bool          `json:"groupOnly,omitzero"`
	Banned    []Person      `json:"banned,omitempty"`
	Managers  []Person      `json:"managers,omitempty"`
	Forfeits  bool          `json:"forfeits,omitzero"`
	IdleLimit time.Duration `json:"idleLimit"`
}

// DefaultRules are a new board's.
func DefaultRules() Rules { return Rules{Level: bot.Default, IdleLimit: 15 * time.Minute} }

// Manages reports whether the avatar is a manager.
func (r Rules) Manages(key string) bool { return listed(r.Managers, key) }

// Admits reports whether an avatar other than the owner may play.
func (r Rules) Admits(key string, inGroup bool) bool {
	return r.Manages(key) || (!listed(r.Banned, key) && (inGroup || !r.GroupOnly))
}

// Counts reports whether a win over a bot of this level is announced.
func (r Rules) Counts(level bot.Level) bool {
	levels := bot.Levels()
	return slices.Index(levels, level) >= slices.Index(levels, r.Level)
}

func listed(people []Person, key string) bool {
	return key != "" && slices.ContainsFunc(people, func(p Person) bool { return p.Key == key })
}
