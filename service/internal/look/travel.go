package look

// Travellers names the prims that can be seen to move when the board becomes next.
func (b Board) Travellers(next Board) (names []string) {
	for seat, side := range b.Checkers {
		for i, place := range side {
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
