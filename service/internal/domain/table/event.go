package table

import (
	"slices"

	"github.com/glowgammon/glowgammon/engine"
)

// Kind says what an Event tells of, and which of its fields are set besides Seat.
type Kind string

const (
	Waits   Kind = "wait"
	Starts  Kind = "start"
	Opens   Kind = "open" // Value is the one die
	Ties    Kind = "tie"  // Value is both dice
	Rolls   Kind = "roll" // Dice; also follows the Opens that decides who begins
	Reseals Kind = "seal" // Text is the new seal of the dice
	Stuck   Kind = "stuck"
	Steps   Kind = "step" // Text is the step
	Undoes  Kind = "undo"
	Moves   Kind = "move"   // Dice, and Text is the play
	Doubles Kind = "double" // Value is the cube if taken
	Takes   Kind = "take"   // Value is the cube
	Drops   Kind = "drop"
	Resigns Kind = "resign" // Value is the engine.Win offered
	Refuses Kind = "refuse"
	Ends    Kind = "end"     // Seat won; Result and Verdict
	Leaves  Kind = "abandon" // Text is the Reason; Verdict, and any Result
	Warns   Kind = "warn"    // Value is the seconds left
	RunsLow Kind = "clock"   // Value is the seconds left on the match clock
	Resets  Kind = "reset"   // Text is any Overruled, and Seat then the Ruling's winner

	Doubts    Kind = "tutor" // the Tutor has held a decision back
	DropsOff  Kind = "away"  // Value is the seconds left, and Text an avatar's Reason
	ComesBack Kind = "back"
	Misses    Kind = "miss" // by an outside bot: Value is how many in a row, and Text the Miss
)

// Event is one thing that happened at a table. Points are in Seat's own numbers. Each click stores several
// anew, so its tags avoid omitzero where they can: that is slow to test.
type Event struct {
	// Number counts a table's events from 1.
	Number int           `json:"n"`
	Kind   Kind          `json:"k"`
	Seat   engine.Seat   `json:"s,omitempty"`
	Dice   engine.Dice   `json:"d"`
	Value  int           `json:"v,omitempty"`
	Text   string        `json:"t,omitempty"`
	Result engine.Result `json:"r,omitzero"`
	Verdict
	// Deal is the game or the wait that the event belongs to, however the table has moved on since.
	Deal *Deal `json:"-"`
}

// keptEvents covers a person's turn and a bot's answer to it, doubles both.
const keptEvents = 16

// LastEvent is the newest event's number.
func (t *Table) LastEvent() int {
	if len(t.Recent) == 0 {
		return 0
	}
	return t.Recent[len(t.Recent)-1].Number
}

// EventsAfter lists the kept events that are newer than the given one. They hold until the table next changes.
func (t *Table) EventsAfter(number int) []Event {
	events := slices.Clone(t.Recent[len(t.Recent)-min(max(t.LastEvent()-number, 0), len(t.Recent)):])
	for i, e := range events {
		events[i].Deal = &t.Deal
		if at := slices.IndexFunc(t.Past, func(d pastDeal) bool { return e.Number <= d.LastEvent }); at >= 0 {
			events[i].Deal = &t.Past[at].Deal
		}
	}
	return events
}

// Pending is the event that the table has not moved on from: a wait, an end, or an offer that has no answer yet.
func (t *Table) Pending() (e Event, open bool) {
	switch result, _ := t.Game.Result(); {
	case t.Stage == Waiting:
		e = Event{Kind: Waits}
	case t.Stage == Finished:
		e = Event{Kind: Ends, Seat: result.Winner, Result: result}
		for _, told := range t.Recent {
			if told.Kind == Ends {
				e.Verdict = told.Verdict
			}
		}
	case t.Offer.Open():
		e = Event{Kind: Resigns, Seat: t.Offer.Seat, Value: int(t.Offer.Win)}
	case t.Game.Phase() == engine.Doubled:
		e = Event{Kind: Doubles, Seat: t.Game.OnRoll(), Value: 2 * t.Game.Cube().Value}
	}
	e.Deal = &t.Deal
	return e, e.Kind != ""
}

// LastPlay is the newest Moves event of this game, while it is among the kept ones.
func (t *Table) LastPlay() (Event, bool) {
	for _, e := range slices.Backward(t.Recent) {
		if e.Kind == Moves && t.Log != "" {
			return e, true
		} else if e.Kind == Starts {
			break
		}
	}
	return Event{}, false
}

func (t *Table) tell(e Event) {
	t.pressClock()
	e.Number = t.LastEvent() + 1
	t.Recent = append(slices.Delete(t.Recent, 0, max(len(t.Recent)+1-keptEvents, 0)), e)
	t.Past = slices.DeleteFunc(t.Past, func(d pastDeal) bool { return d.LastEvent < t.Recent[0].Number })
}
