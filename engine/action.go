package engine

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Verb is the kind of an Action.
type Verb int

const (
	Moves Verb = iota
	Doubles
	Takes
	Drops
	Resigns
	Beavers
	Raccoons
)

var verbs = [...]string{Doubles: "doubles", Takes: "takes", Drops: "drops", Resigns: "resigns", Beavers: "beavers", Raccoons: "raccoons"}

// Action is one entry in a game's record. A game's start and its actions are the whole game.
type Action struct {
	Seat Seat
	Verb Verb
	// Dice and Play belong to Moves.
	Dice Dice
	Play Play
	// Illegal marks a play in a .mat file that the dice did not allow, and that the players let stand.
	Illegal bool
	// Win belongs to Resigns.
	Win Win
}

// String writes the action with its player's number: "1 31: 8/5 6/5", "2 doubles", "1 resigns 2".
func (a Action) String() string {
	switch a.Verb {
	case Doubles, Takes, Drops, Beavers, Raccoons:
		return fmt.Sprintf("%d %s", a.Seat+1, verbs[a.Verb])
	case Resigns:
		return fmt.Sprintf("%d %s %d", a.Seat+1, verbs[a.Verb], a.Win)
	}
	return strings.TrimSpace(fmt.Sprintf("%d %d%d: %s", a.Seat+1, a.Dice.high(), a.Dice.low(), a.Play))
}

var actionForm = regexp.MustCompile(`^([12]) (?:([1-6])([1-6]):(.*)|(doubles|takes|drops|beavers|raccoons)|resigns ([123]))$`)

// ParseAction reads what Action.String wrote, as the game's next action.
func (g Game) ParseAction(text string) (Action, error) {
	parts := actionForm.FindStringSubmatch(text)
	if parts == nil {
		return Action{}, fmt.Errorf("%.60q is not an action", text)
	}
	digit := func(part int) int { return int(parts[part][0] - '0') }
	a := Action{Seat: Seat(digit(1) - 1)}
	var err error
	switch {
	case parts[2] != "":
		a.Dice = Dice{digit(2), digit(3)}
		a.Play, err = g.SeenBy(a.Seat).ParsePlay(a.Dice, parts[4])
	case parts[6] != "":
		a.Verb, a.Win = Resigns, Win(digit(6))
	default:
		for verbs[a.Verb] != parts[5] {
			a.Verb++
		}
	}
	return a, err
}

// Do applies an action. Moves also rolls its dice, unless they have been rolled.
func (g Game) Do(a Action) (Game, error) {
	if err := g.checkTurn(a.Seat); err != nil && a.Verb != Resigns {
		return g, err
	}
	switch a.Verb {
	case Moves:
		next, err := g.Rolled(a.Seat, a.Dice)
		if err == nil && a.Illegal {
			next, err = next.playIllegally(a.Play)
		} else if err == nil {
			next, err = next.Play(a.Play)
		}
		if err != nil {
			return g, err
		}
		return next, nil
	case Doubles:
		return g.Double()
	case Takes:
		return g.Take()
	case Drops:
		return g.Drop()
	case Beavers:
		return g.Beaver()
	case Raccoons:
		return g.Raccoon()
	case Resigns:
		return g.Resign(a.Seat, a.Win)
	}
	return g, fmt.Errorf("unknown verb %d", a.Verb)
}

// checkTurn refuses a seat while the game waits for the other.
func (g Game) checkTurn(s Seat) error {
	acting := g.onRoll
	if g.phase == Doubled {
		acting = acting.Other()
	}
	if g.phase != Opening && g.phase != Over && s != acting {
		return fmt.Errorf("it is not player %d's turn", s+1)
	}
	return nil
}

// Rolled is the game once a seat has the dice of its move, be they the opening roll or a later one.
func (g Game) Rolled(by Seat, d Dice) (Game, error) {
	switch err := g.checkTurn(by); {
	case err != nil:
		return g, err
	case g.phase == Moving && d.high() == g.dice.high() && d.low() == g.dice.low():
		return g, nil
	case g.phase != Opening:
		return g.Roll(d)
	case d[0] == d[1]:
		return g, errors.New("an opening roll is never a double")
	case by == First:
		return g.Open(Dice{d.high(), d.low()})
	case by == Second:
		return g.Open(Dice{d.low(), d.high()})
	}
	return g, errors.New("only a player can move")
}
