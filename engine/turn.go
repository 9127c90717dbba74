package engine

import (
	"errors"
	"slices"
)

// Turn is a play being made one step at a time. It offers a step only if a whole legal play
// follows from it, so a player cannot get stuck.
type Turn struct {
	mover           mover
	dice, highFirst Dice
	play            Play
	// owed is the number of steps in a legal play.
	owed uint8
}

// Turn begins to play a roll.
func (p Position) Turn(d Dice) (Turn, error) {
	if err := p.checkRoll(d); err != nil {
		return Turn{}, err
	}
	t := Turn{mover: newMover(&p, d), dice: d, highFirst: Dice{d.high(), d.low()}, play: Play{after: p}}
	t.owed = t.reach()
	return t, nil
}

// Position is where the checkers stand after the steps so far, still seen by the mover.
func (t Turn) Position() Position { return t.play.after }

// Made lists the steps so far.
func (t Turn) Made() []Step { return t.play.Steps() }

// Left lists the dice that have not been used, whether or not they can be.
func (t Turn) Left() []int {
	if t.dice[0] == t.dice[1] {
		return slices.Repeat(t.dice[:1], 4-int(t.play.count))
	}
	return slices.Clone(t.choices())
}

// choices lists the different dice that the next step could use, the higher first.
func (t *Turn) choices() []int {
	switch double := t.dice[0] == t.dice[1]; {
	case !t.play.after.real:
		return nil
	case double && t.play.count < 4:
		return t.dice[:1]
	case t.play.count == 0:
		return t.highFirst[:]
	case t.play.count == 1 && int(t.play.dice[0]) == t.dice[0]:
		return t.dice[1:]
	case t.play.count == 1:
		return t.dice[:1]
	}
	return nil
}

// sources is the points from which a die can be played, taken alone.
func (t *Turn) sources(die int) pointSet {
	return t.mover.sources(&t.play.after, occupied(&t.play.after.mine), die)
}

// reach is the most steps that this turn can come to.
func (t Turn) reach() uint8 {
	most, all := t.play.count, uint8(2)
	if t.dice[0] == t.dice[1] {
		all = 4
	}
	for _, die := range t.choices() {
		for from := t.sources(die); from != 0 && most < all; from &^= only(from.highest()) {
			next := t
			t.mover.move(&next.play, from.highest(), die)
			most = max(most, next.reach())
		}
	}
	return most
}

// Steps lists the steps that may be made now, those of the higher die first. There are none once
// the turn is done.
func (t Turn) Steps() []Step { return t.appendSteps(nil, everywhere) }

// appendSteps adds those of the Steps that begin on some points.
func (t Turn) appendSteps(steps []Step, points pointSet) []Step {
	for _, die := range t.choices() {
		for from := t.sources(die) & points; from != 0; from &^= only(from.highest()) {
			if next, offered := t.try(from.highest(), die); offered {
				steps = append(steps, next.play.step(int(t.play.count)))
			}
		}
	}
	return steps
}

// try makes a step that sources allows, and reports whether a whole legal play follows from it.
func (t Turn) try(from, die int) (Turn, bool) {
	// Where only one die can be played, it must be the higher if that can.
	if t.Done() || (t.owed == 1 && die < t.dice.high() && t.sources(t.dice.high()) != 0) {
		return t, false
	}
	t.mover.move(&t.play, from, die)
	return t, t.Done() || t.reach() == t.owed
}

// Move makes the offered step between two points. If either die would bear the checker off, it
// uses the higher, which loses nothing.
func (t Turn) Move(from, to int) (Turn, error) {
	for _, die := range t.choices() {
		if from < 1 || from > Bar || to != max(from-die, Off) || !t.sources(die).has(from) {
			continue
		}
		if next, offered := t.try(from, die); offered {
			return next, nil
		}
	}
	step := pointName(from) + "/" + pointName(to)
	return t, refuse("illegal step", step, "%s is not a legal step with %s", step, t.dice)
}

// Done reports whether the steps so far are a whole play.
func (t Turn) Done() bool { return t.play.count == t.owed || t.play.after.Finished() }

// Play is the finished turn. It is an error while a die must still be played.
func (t Turn) Play() (Play, error) {
	switch {
	case !t.play.after.real:
		return Play{}, errNoPosition
	case !t.Done():
		return Play{}, errors.New("a die must still be played")
	}
	return t.play, nil
}
