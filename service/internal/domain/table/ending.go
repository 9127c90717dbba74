package table

import (
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/scoreboard"
)

// Reason is why a player is no longer at the table.
type Reason string

const (
	Quit       Reason = "quit"
	WalkedAway Reason = "walked"
	LeftRegion Reason = "left"
	TookBoard  Reason = "carried"
	TimedOut   Reason = "idle"
	StayedAway Reason = "away"
)

// Outcome is a game that has come to an end, or a match that was left between two games.
type Outcome struct {
	// The Deal has no GameID if no game was in progress. Its Game has no result if a player left
	// without forfeit.
	Deal
	// Start and Log are the whole game.
	Start engine.Game
	Log   string
	// Leaver is who abandoned the game or match, or Nobody.
	Leaver       engine.Seat
	Began, Ended time.Time
}

// MatchWinner is who has won the match or single game by this outcome, or Nobody if it goes on.
// Whoever leaves has lost it.
func (o Outcome) MatchWinner() engine.Seat {
	switch result, _ := o.Game.Result(); {
	case o.Leaver != engine.Nobody:
		return o.Leaver.Other()
	case o.Terms.Length == 0:
		return result.Winner
	}
	return o.Game.MatchAfter().Winner()
}

// Announcement is the result message that the board with this key says for the outcome, if it says one.
func (o Outcome) Announcement(board string) (message scoreboard.Result, announced bool) {
	result, over := o.Game.Result()
	if !over || o.GameID == "" || board == "" {
		return message, false
	}
	winner, loser := o.Players[result.Winner], o.Players[result.Winner.Other()]
	message = scoreboard.Result{Winner: winner.KeyAt(board), Loser: loser.KeyAt(board), Points: result.Points}
	return message, message.Winner != message.Loser && (!loser.IsBot() || o.House.Counts(loser.Level))
}

// Outcomes hands over what has ended since it was last called.
func (t *Table) Outcomes() []Outcome {
	outcomes := t.outcomes
	t.outcomes = nil
	return outcomes
}

func (t *Table) outcome(leaver engine.Seat) Outcome {
	return Outcome{Deal: t.Deal, Start: t.Start, Log: t.Log, Leaver: leaver, Began: t.Began, Ended: t.around.Now}
}

func (t *Table) endIfOver() {
	if result, over := t.Game.Result(); over {
		t.Stage = Finished
		t.outcomes = append(t.outcomes, t.outcome(engine.Nobody))
		t.tell(Event{Kind: Ends, Seat: result.Winner, Result: result})
	}
}

// Leave gives up the seat's wait, game or match, and empties the table. Nobody scores, unless the
// house has forfeits.
func (t *Table) Leave(seat engine.Seat, why Reason) error {
	if !t.Occupied() {
		return t.Hint(seat)
	}
	event := Event{Kind: Leaves, Seat: seat, Text: string(why)}
	switch t.Stage {
	case Playing:
		if t.House.Forfeits {
			worst := t.Game.SeenBy(seat).WorstLoss()
			if err := t.record(engine.Action{Seat: seat, Verb: engine.Resigns, Win: worst}); err != nil {
				return err
			}
			event.Result, _ = t.Game.Result()
		}
		t.outcomes = append(t.outcomes, t.outcome(seat))
	case Finished:
		outcome := t.outcome(seat)
		outcome.GameID = ""
		t.outcomes = append(t.outcomes, outcome)
	}
	t.tell(event)
	t.fallIdle()
	return nil
}
