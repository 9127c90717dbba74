package board

import (
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
)

// wordedPlayers is what the floating text says of each player. A board keeps it in memory, since
// wording it is much of a picture's cost, and few pictures change it.
type wordedPlayers struct {
	from   namesFrom
	names  [2]text.Message
	counts [2]int
	// pips are worded for counts, unless they are zero.
	pips [2]text.Message
}

// namesFrom is all that the names and the lines of pips follow from, besides the counts.
type namesFrom struct {
	players  [2]table.Player
	colours  [2]theme.Colour
	language text.Language
	room     int
}

// names are the players', with so much room for each.
func (s scene) names(room int) [2]text.Message {
	from := namesFrom{s.Table.Players, s.Settings.Dress.Player, s.Rules.Language, room}
	if from != s.worded.from {
		*s.worded = wordedPlayers{from: from, names: wording.Names(from.players, from.colours, room)}
	}
	return s.worded.names
}

// pips has a line for each player, with so much room for their name.
func (s scene) pips(room int) text.Message {
	names, w, id := s.names(room), s.worded, "floating.pips"
	if w.from.players[0].Name == w.from.players[1].Name {
		id = "floating.namesake-pips" // their names have their colours already
	}
	first, second := s.Position().Pips()
	for seat, count := range [2]int{first, second} {
		if w.pips[seat].IsZero() || count != w.counts[seat] {
			line := text.New(id, "name", names[seat], "colour", w.from.colours[seat].Name(), "count", count)
			w.counts[seat], w.pips[seat] = count, text.Plain(line.In(w.from.language))
		}
	}
	return text.Lines(w.pips[0], w.pips[1])
}
