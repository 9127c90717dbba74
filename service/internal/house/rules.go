package house

import (
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// Rules are the house rules.
type Rules struct {
	// Level is the bot that a visitor gets, and the weakest over which a win is announced.
	Level   bot.Level      `json:"level"`
	Variant engine.Variant `json:"variant,omitzero"`
	// GroupOnly admits only those who wear the board's group.
	GroupOnly bool          `json:"groupOnly,omitzero"`
	Banned    People        `json:"banned,omitempty"`
	Managers  People        `json:"managers,omitempty"`
	Forfeits  bool          `json:"forfeits,omitzero"`
	IdleLimit time.Duration `json:"idleLimit"`
}

// IdleLimits are those that an owner may choose.
var IdleLimits = []time.Duration{2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute, 30 * time.Minute, time.Hour}

// DefaultRules are a new board's.
func DefaultRules() Rules { return Rules{Level: bot.Default, IdleLimit: 15 * time.Minute} }

// Recognise ties an avatar's key to any entry under their account's name, which then outlasts a
// rename. A display name will not do: anyone can take any.
func (r Rules) Recognise(key, legacyName string) {
	r.Managers.recognise(key, legacyName)
	r.Banned.recognise(key, legacyName)
}

// Manages reports whether the avatar is a manager.
func (r Rules) Manages(key string) bool { return r.Managers.has(key) }

// Admits reports whether an avatar other than the owner may play.
func (r Rules) Admits(key string, inGroup bool) bool {
	return !r.Banned.has(key) && (inGroup || !r.GroupOnly || r.Manages(key))
}

// Counts reports whether a win over a bot of this level is announced.
func (r Rules) Counts(level bot.Level) bool {
	levels := bot.Levels()
	return slices.Index(levels, level) >= slices.Index(levels, r.Level)
}
