package model

// primSet has a bit for each of a board's prims.
type primSet uint64

const everyPrim primSet = 1<<boardPrims - 1

// Change is some prims of a board before and after it changes. One that is used again
// keeps its room, which would otherwise be most of what a click allocates.
type Change struct{ Before, After []Prim }

// Between shapes the prims that may differ between two boards, and those that glow, since a click
// may have put them out. That is mostly under ten of the 48.
func (c *Change) Between(before, after *Board) {
	which := everyPrim
	if before.Dress == after.Dress && before.Art == after.Art && before.Worn == after.Worn {
		which = before.lit() | after.lit() | before.moved(after)
	}
	c.Before, c.After = before.shape(c.Before, which), after.shape(c.After, which)
}

func only(prim int, wanted bool) primSet {
	if wanted {
		return 1 << prim
	}
	return 0
}

// lit is the prims that glow or are picked.
func (b *Board) lit() primSet {
	lit := only(primCube, b.Glow.Cube)
	for i := range 2 {
		lit |= only(primCups+i, b.Glow.Cups[i]) | only(primMarkers+i, b.Glow.Targets[i] != Target{})
		lit |= primSet(b.Glow.Checkers[i]|b.Glow.Picked[i]) << (primCheckers + 15*i)
	}
	return lit & everyPrim
}

// moved is the prims that lie elsewhere, or say something else, on the next board.
func (b *Board) moved(next *Board) primSet {
	moved := only(b.textPrim(), b.Text != next.Text) | only(primCube, b.Cube != next.Cube)
	for seat := range 2 {
		moved |= only(primDice+seat, b.Dice[seat] != next.Dice[seat])
		if b.Checkers[seat] == next.Checkers[seat] {
			continue
		}
		for i, place := range &b.Checkers[seat] {
			moved |= only(primCheckers+15*seat+i, place != next.Checkers[seat][i] || b.countOn(seat, i) != next.countOn(seat, i))
		}
	}
	return moved
}

// Travellers names the prims that can be seen to move when the board becomes next.
func (b *Board) Travellers(next *Board) (names []string) {
	for seat := range b.Checkers {
		for i, place := range &b.Checkers[seat] {
			if place != next.Checkers[seat][i] {
				names = append(names, primNames[primCheckers+15*seat+i])
			}
		}
	}
	for i, die := range b.Dice {
		if (die.Value == 0) != (next.Dice[i].Value == 0) {
			names = append(names, primNames[primDice+i])
		}
	}
	if b.Cube != next.Cube && b.Cube.Value > 0 && next.Cube.Value > 0 {
		names = append(names, primNames[primCube])
	}
	return names
}
