package board

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// scene is a board as it stands now: everything that its picture follows from.
type scene struct {
	*tables.State
	art    model.Art
	worn   bool
	worded *wordedPlayers
}

// picture is how the board should look under these words, moving no more of its checkers than it must.
func (s scene) picture(checkers model.Checkers, words string) model.Board {
	b := model.Board{
		Dress: s.Settings.Dress, Art: s.art, Worn: s.worn, Text: words,
		Dice: [2]table.Die{{Seat: 0}, {Seat: 1}}, Cube: table.Cube{Value: 1},
	}
	first, second := s.Position().Sides()
	for seat, side := range [2][26]uint8{first, second} {
		var stacks [26]uint8
		for point, count := range side {
			stacks[boardPoint(s.Variant(), engine.Seat(seat), point)] = count
		}
		b.Checkers[seat] = restack(checkers[seat], stacks)
	}
	if s.Table.ShowsGame() {
		b.Dice, b.Cube = s.Table.Dice(), table.CubeOf(s.Table.Game)
		s.light(&b, engine.First)
		s.light(&b, engine.Second)
	}
	return b
}

// restack leaves each checker where it lies if that place is still wanted, and fills the gaps
// with the others.
func restack(checkers [engine.Checkers]model.Place, stacks [26]uint8) [engine.Checkers]model.Place {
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
				checkers[spare[0]], spare = model.Place{Point: uint8(point), Height: height}, spare[1:]
			}
		}
	}
	return checkers
}

// light makes glow whatever the seat should click. Nothing glows for one who is not there to click it.
func (s scene) light(b *model.Board, seat engine.Seat) {
	t := &s.Table
	if !t.Players[seat].AtBoard() || t.Automatic(seat) {
		return
	}
	defer s.lightHint(b, seat)
	top := func(point int) uint16 { return topChecker(b.Checkers[seat], boardPoint(s.Variant(), seat, point)) }
	task := t.Task(seat)
	if task == table.AnswerResignation {
		task = t.TurnTask(seat)
	}
	switch task {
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
func topChecker(checkers [engine.Checkers]model.Place, point int) (bit uint16) {
	var height uint8
	for i, place := range checkers {
		if int(place.Point) == point && place.Height >= height {
			bit, height = 1<<i, place.Height
		}
	}
	return bit
}
