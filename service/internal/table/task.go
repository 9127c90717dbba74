package table

import (
	"fmt"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
)

// Task is what a seat is expected to do next.
type Task string

const (
	Nothing Task = ""
	// Throw one die for the opening roll.
	Throw Task = "throw"
	// Roll, or double first.
	Roll Task = "roll"
	// Choose a checker.
	Choose Task = "choose"
	// Place the picked checker.
	Place Task = "place"
	// Finish the turn by picking up the dice.
	Finish            Task = "finish"
	AnswerDouble      Task = "answer double"
	AnswerResignation Task = "answer resignation"
)

// Task is what the table waits for from this seat.
func (t *Table) Task(seat engine.Seat) Task {
	switch phase := t.Game.Phase(); {
	case t.Stage == Playing && !t.Offer.Open() && t.mayOpen(seat):
		return Throw
	case seat != t.ToAct():
		return Nothing
	case t.Offer.Open():
		return AnswerResignation
	case phase == engine.Doubled:
		return AnswerDouble
	case phase == engine.Rolling:
		return Roll
	case t.Picked != 0:
		return Place
	case t.Turn().Done():
		return Finish
	}
	return Choose
}

// expect refuses, with a hint, unless the seat has one of these tasks.
func (t *Table) expect(seat engine.Seat, tasks ...Task) error {
	if slices.Contains(tasks, t.Task(seat)) {
		return nil
	}
	return t.Hint(seat)
}

// Hint says what the seat should be doing.
func (t *Table) Hint(seat engine.Seat) Refusal {
	switch t.Task(seat) {
	case Throw:
		return "Click your glowing cup to throw one die."
	case Roll:
		return "Click your glowing cup to roll."
	case Choose:
		return "Click a glowing checker."
	case Place:
		return "Click one of the two glowing places, or UNDO to choose another checker."
	case Finish:
		return "Click your glowing cup to end your turn."
	case AnswerDouble:
		return "Take or drop the double first."
	case AnswerResignation:
		return "Accept or refuse the resignation first."
	}
	switch {
	case t.BetweenGames():
		return "The next game begins in a moment."
	case t.Stage != Playing:
		return "No game is in progress."
	}
	return Refusal(fmt.Sprintf("It is not your turn: waiting for %s.", t.Players[t.ToAct()].Name))
}
