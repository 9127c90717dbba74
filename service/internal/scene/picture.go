package scene

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// Set is a board as it stands now: everything that its picture and its words follow from.
type Set struct {
	Table    *table.Table
	Settings *house.Settings
	Rules    *house.Rules
	Art      look.Art
	Worn     bool
}

// Variant is the game that the board is laid out for.
func (s Set) Variant() engine.Variant {
	if s.Table.Stage == table.Idle {
		return s.Rules.Variant
	}
	return s.Table.Terms.Variant
}

func (s Set) showsGame() bool {
	return s.Table.Stage == table.Playing || s.Table.Stage == table.Finished
}

// Position is the checkers as player 1 sees them.
func (s Set) Position() engine.Position {
	if s.showsGame() {
		return s.Table.Position(engine.First)
	}
	return s.Variant().Start()
}

// picture is how the board should look, moving no more of its checkers than it must.
func (s Set) picture(checkers look.Checkers) look.Board {
	b := look.Board{
		Dress: s.Settings.Dress, Art: s.Art, Worn: s.Worn, Text: s.text(),
		Dice: [2]look.Die{{Seat: 0}, {Seat: 1}}, Cube: look.Cube{Value: 1},
	}
	first, second := s.Position().Sides()
	for seat, side := range [2][26]uint8{first, second} {
		var stacks [26]int
		for point, count := range side {
			stacks[boardPoint(s.Variant(), engine.Seat(seat), point)] = int(count)
		}
		b.Checkers[seat] = restack(checkers[seat], stacks)
	}
	if s.showsGame() {
		b.Dice, b.Cube = s.Dice(), s.Cube()
		s.light(&b, engine.First)
		s.light(&b, engine.Second)
	}
	return b
}

// restack leaves each checker where it lies if that place is still wanted, and fills the gaps
// with the others.
func restack(checkers [engine.Checkers]look.Place, stacks [26]int) [engine.Checkers]look.Place {
	var filled [26]uint16
	spare := make([]int, 0, engine.Checkers)
	for i, place := range checkers {
		if place.Height < stacks[place.Point] && filled[place.Point]>>place.Height&1 == 0 {
			filled[place.Point] |= 1 << place.Height
		} else {
			spare = append(spare, i)
		}
	}
	for point, count := range stacks {
		for height := range count {
			if filled[point]>>height&1 == 0 {
				checkers[spare[0]], spare = look.Place{Point: point, Height: height}, spare[1:]
			}
		}
	}
	return checkers
}

// Dice is where the two dice lie, and how far they are used.
func (s Set) Dice() (dice [2]look.Die) {
	t := s.Table
	moving := t.Game.Phase() == engine.Moving
	for i := range dice {
		switch {
		case t.Game.Phase() == engine.Opening || t.Opening[i] != 0:
			dice[i] = look.Die{Seat: i, Value: t.Opening[i]}
		case moving:
			dice[i] = look.Die{Seat: int(t.Game.OnRoll()), Value: t.Game.Dice()[i]}
		default:
			dice[i].Seat = int(t.Game.OnRoll().Other())
		}
	}
	for n, step := range t.Turn().Made() {
		switch {
		case dice[0].Value == dice[1].Value:
			dice[n/2].Half, dice[n/2].Used = n%2 == 0, n%2 == 1
		case step.Die == dice[0].Value:
			dice[0].Used = true
		default:
			dice[1].Used = true
		}
	}
	return dice
}

// Cube is where the cube lies. In the Crawford game it has no value.
func (s Set) Cube() look.Cube {
	game := s.Table.Game
	switch cube := game.Cube(); {
	case game.Match().Crawford:
		return look.Cube{}
	case game.Phase() == engine.Doubled:
		return look.Cube{Value: 2 * cube.Value, Seat: int(game.OnRoll().Other()), Offered: true}
	case cube.Owner != engine.Nobody:
		return look.Cube{Value: cube.Value, Seat: int(cube.Owner), Owned: true}
	default:
		return look.Cube{Value: cube.Value}
	}
}

// light makes glow whatever the seat should click. Nothing glows for one who is not there to click it.
func (s Set) light(b *look.Board, seat engine.Seat) {
	t := s.Table
	if !t.Players[seat].AtBoard() {
		return
	}
	top := func(point int) uint16 { return topChecker(b.Checkers[seat], boardPoint(s.Variant(), seat, point)) }
	switch t.Task(seat) {
	case table.Throw, table.Roll, table.Finish:
		b.Glow.Cups[seat] = true
	case table.AnswerDouble:
		b.Glow.Cube = true
	case table.Choose:
		for _, point := range t.Glowing(seat) {
			b.Glow.Checkers[seat] |= top(point)
		}
	case table.Place:
		b.Glow.Picked[seat] = top(t.Picked)
		for i, point := range t.Glowing(seat) {
			b.Glow.Targets[i] = TargetOf(s.Variant(), seat, point)
		}
	}
}

// topChecker is the bit of the highest checker on a point.
func topChecker(checkers [engine.Checkers]look.Place, point int) (bit uint16) {
	height := -1
	for i, place := range checkers {
		if place.Point == point && place.Height > height {
			bit, height = 1<<i, place.Height
		}
	}
	return bit
}
