package engine

import (
	"errors"
	"fmt"
)

const (
	// Off is where a checker goes when it is borne off.
	Off = 0
	// Bar is where a checker goes when it is hit.
	Bar = 25
	// Checkers is how many a side has.
	Checkers = 15
)

// Position is where the checkers stand, seen by the side on roll. Positions compare with == and
// can key a map. The zero Position is no position: whatever needs a real one refuses it.
type Position struct {
	mine, theirs [26]uint8
	variant      Variant
	real         bool
}

var errNoPosition = errors.New("no position was given")

// Position checks and returns the position with so many checkers on each point, each side in its
// own numbers. The counts at Off are ignored: whatever is not on the board is off.
func (v Variant) Position(mine, theirs [26]uint8) (Position, error) {
	r := v.rules()
	if r.closedBy == 0 {
		return Position{}, fmt.Errorf("unknown variant %d", v)
	}
	for _, side := range []*[26]uint8{&mine, &theirs} {
		count := 0
		for _, n := range side[1:] {
			count += int(n)
		}
		if count > Checkers {
			return Position{}, fmt.Errorf("a side has %d checkers, not %d", count, Checkers)
		}
		if side[Bar] > 0 && r.closedBy == 1 {
			return Position{}, fmt.Errorf("%s has no bar", v)
		}
		side[Off] = uint8(Checkers - count)
	}
	for point := 1; point <= 24; point++ {
		if mine[point] > 0 && theirs[r.facing[point]] > 0 {
			return Position{}, fmt.Errorf("both sides have checkers on point %d", point)
		}
	}
	if mine[Off] == Checkers && theirs[Off] == Checkers {
		return Position{}, errors.New("neither side has a checker on the board")
	}
	return Position{mine, theirs, v, true}, nil
}

// Variant is the game that the position belongs to.
func (p Position) Variant() Variant { return p.variant }

// Sides counts the checkers on each point from Off to Bar, each side in its own numbers.
func (p Position) Sides() (mine, theirs [26]uint8) { return p.mine, p.theirs }

// Flip is the same position with the other side on roll.
func (p Position) Flip() Position {
	p.mine, p.theirs = p.theirs, p.mine
	return p
}

// Pips is how far each side's checkers still have to travel.
func (p Position) Pips() (mine, theirs int) {
	for point := 1; point <= Bar; point++ {
		mine += point * int(p.mine[point])
		theirs += point * int(p.theirs[point])
	}
	return mine, theirs
}

// Finished reports whether a side has borne off all its checkers.
func (p Position) Finished() bool {
	return p.mine[Off] == Checkers || p.theirs[Off] == Checkers
}

// Loss is what the side on roll would lose if its opponent bore off the last checker now.
func (p Position) Loss() Win {
	const barOrTheirHome = everywhere &^ (1<<19 - 1)
	switch {
	case p.mine[Off] > 0:
		return SingleWin
	case occupied(&p.mine)&barOrTheirHome != 0:
		return p.variant.rules().bestWin
	}
	return GammonWin
}

// WorstLoss is the most that the side on roll can still lose, however the game goes on.
func (p Position) WorstLoss() Win {
	canBeHit := occupied(&p.mine).highest()+occupied(&p.theirs).highest() > Bar
	if p.mine[Off] == 0 && canBeHit {
		return p.variant.rules().bestWin
	}
	return p.Loss()
}
