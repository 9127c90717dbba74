package engine

import (
	"errors"
	"fmt"
	"slices"
)

// asPlayed moves checkers forward as they were moved over the board, whatever the dice allowed.
func (p Position) asPlayed(legs []leg) (Play, error) {
	play, m := Play{after: p}, newMover(&p, Dice{})
	if len(legs) > len(play.from) {
		return Play{}, errors.New("it has more than four steps")
	}
	for _, l := range slices.SortedStableFunc(slices.Values(legs), func(a, b leg) int { return b.from - a.from }) {
		switch {
		case l.from > Bar || play.after.mine[l.from] == 0:
			return Play{}, fmt.Errorf("the player has no checker on %s", pointName(l.from))
		case l.to >= l.from:
			return Play{}, fmt.Errorf("%s/%s does not go forward", pointName(l.from), pointName(l.to))
		case l.to != Off && !m.open.has(l.to):
			return Play{}, fmt.Errorf("the opponent holds %d", l.to)
		}
		m.move(&play, l.from, l.from-l.to)
	}
	return play, nil
}

// legsTo is one way for the side on roll to bring its checkers to other points.
func (p Position) legsTo(after Position) (legs []leg) {
	var left, reached []int
	for point := Bar; point >= Off; point-- {
		gain := int(after.mine[point]) - int(p.mine[point])
		left = append(left, slices.Repeat([]int{point}, max(-gain, 0))...)
		reached = append(reached, slices.Repeat([]int{point}, max(gain, 0))...)
	}
	for i := range left {
		legs = append(legs, leg{left[i], reached[i]})
	}
	return legs
}

// playIllegally is Play for a move that the players let stand.
func (g Game) playIllegally(p Play) (Game, error) {
	var legs []leg
	for _, step := range p.Steps() {
		legs = append(legs, leg{step.From, step.To})
	}
	if made, err := g.position.asPlayed(legs); err != nil || made.after != p.after {
		return g, fmt.Errorf("%q cannot be played here", p)
	}
	return g.pass(p), nil
}
