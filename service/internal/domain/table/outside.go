package table

import (
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// Miss is the way in which an outside bot has failed to play a turn.
type Miss string

// The misses.
const (
	Late      Miss = "late"
	Silent    Miss = "silent"
	Oversized Miss = "oversized"
	Invalid   Miss = "invalid"
	Removed   Miss = "removed"
)

// MostMisses in a row cost an outside bot its seat for the rest of the game or match.
const MostMisses = 3

// OutsideBot is the bot that a venue has registered under this id. Nobody knows how well it plays,
// or whether it loses on purpose, so it has no level: a win over it is neither announced nor rated.
func OutsideBot(id, name string) Player {
	return Player{Name: name + botSuffix, Outside: id}
}

// OurLevel is the level at which our own bot decides for a bot. For an outside one it handles the
// cube and resignations, and plays the turns that it misses.
func (p Player) OurLevel() bot.Level {
	if p.Outside != "" {
		return bot.Default
	}
	return p.Level
}

// AsksOutside reports whether an outside bot chooses the seat's plays.
func (t *Table) AsksOutside(seat engine.Seat) bool {
	return t.Players[seat].Outside != "" && t.Missed[seat] < MostMisses
}

// Miss counts a turn that the seat's outside bot has failed to play, and tells how it failed.
func (t *Table) Miss(seat engine.Seat, how Miss) {
	t.Missed[seat]++
	t.tell(Event{Kind: Misses, Seat: seat, Value: t.Missed[seat], Text: string(how)})
}

// Answered ends the run of misses of the seat's outside bot.
func (t *Table) Answered(seat engine.Seat) { t.Missed[seat] = 0 }

// Registered is the name under which an outside bot is registered.
func (p Player) Registered() string { return strings.TrimSuffix(p.Name, botSuffix) }
