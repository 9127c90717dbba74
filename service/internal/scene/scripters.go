package scene

import (
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// eventsVersion changes only if a field of the scripters' events changes its meaning or place.
const eventsVersion = 1

var endings = [...]string{engine.BorneOff: "off", engine.Dropped: "drop", engine.Resigned: "resign"}

// keyOf is a player's UUID in messages: an avatar's own, or else the board's.
func keyOf(p table.Player, board string) string {
	if p.IsAvatar() {
		return p.ID
	}
	return board
}

// ResultMessage is the line that the board says region-wide for an outcome, or "" if it says none.
func ResultMessage(o table.Outcome, rules house.Rules, board string) string {
	result, over := o.End.Result()
	if !over || o.GameID == "" {
		return ""
	}
	winner, loser := o.Players[result.Winner], o.Players[result.Winner.Other()]
	if keyOf(winner, board) == keyOf(loser, board) || (loser.IsBot() && !rules.Counts(loser.Level)) {
		return ""
	}
	return scoreboard.Result{Winner: keyOf(winner, board), Loser: keyOf(loser, board), Points: result.Points}.String()
}

// ScriptersEvent is the line that tells scripts of an event, or "" if they are not told. It holds
// no names, so that no comma of anyone's can shift a field.
func ScriptersEvent(t *table.Table, e table.Event, board string) string {
	kind, details := e.Kind, ""
	switch e.Kind {
	case table.Starts:
		match, demo := t.Game.Match(), 0
		if t.Terms.Demo {
			demo = 1
		}
		details = fmt.Sprintf("%s, %s, %d, %d, %d, %d",
			keyOf(t.Players[1], board), t.Terms.Variant, match.Length, match.Score[0], match.Score[1], demo)
	case table.Rolls:
		details = fmt.Sprintf("%d, %d", e.Dice[0], e.Dice[1])
	case table.Moves:
		details = fmt.Sprintf("%d, %d, %s", e.Dice[0], e.Dice[1], e.Text)
	case table.Doubles, table.Takes:
		details = fmt.Sprint(e.Value)
	case table.Ends:
		details = fmt.Sprintf("%d, %d, %s", e.Result.Points, e.Result.Win, endings[e.Result.Ending])
	case table.Leaves:
		details = fmt.Sprintf("%s, %d", e.Text, e.Result.Points)
	case table.Resets:
		if _, over := t.Game.Result(); !over {
			kind, details = table.Leaves, "reset, 0"
		}
	}
	if details == "" || t.GameID == "" {
		return ""
	}
	// The whole id would open the game's page to anyone who listens.
	return fmt.Sprintf("GLOW, %d, %s, %.8s, %d, %s, %s",
		eventsVersion, kind, t.GameID, e.Seat+1, keyOf(t.Players[e.Seat], board), details)
}
