package model

import (
	"math"
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// Part is a kind of thing that can be clicked.
type Part string

const (
	None         Part = "" // the frame, or anything else with no job of its own
	Point        Part = "point"
	Bar          Part = "bar"
	Tray         Part = "tray"
	Cup          Part = "cup"
	DoublingCube Part = "cube"
	Dice         Part = "dice"
	Undo         Part = "undo"
	Quit         Part = "quit"
	Help         Part = "help"
	Set          Part = "set"
)

// Target is what a click landed on.
type Target struct {
	Part  Part `json:"part,omitzero"`
	Seat  int  `json:"seat,omitzero"`  // whose it is; always 0 for None, Point, DoublingCube and Set
	Point int  `json:"point,omitzero"` // of a Point: 1 to 24 in player 1's numbering
}

// buttons is in the order of art.Buttons.
var buttons = []Part{Undo, Quit, Help, Set}

// barTop is the face of the bar that is uppermost, and its t runs towards player 1.
const barTop = 3

// Locate says what was touched, from the prim's name, llDetectedTouchFace and llDetectedTouchST.
func (b Board) Locate(prim string, face int, s, t float64) Target {
	i := slices.Index(primNames, prim)
	switch {
	case i >= primCheckers:
		i -= primCheckers
		return b.Checkers[i/15][i%15].target(i / 15)
	case i >= primMarkers:
		return b.Glow.Targets[i-primMarkers].plain()
	case i == primCube:
		return Target{Part: DoublingCube}
	case i >= primDice:
		return Target{Part: Dice, Seat: b.Dice[i-primDice].Seat}
	case i >= primCups:
		return Target{Part: Cup, Seat: i - primCups}
	case i == primBar:
		return Target{Part: Bar, Seat: seatAt(t - 0.5)}
	}
	if known := s >= 0 && s <= 1 && t >= 0 && t <= 1; face != 0 || !known {
		return Target{}
	}
	switch i {
	case primButtons, primButtons + 1:
		for n, button := range art.Buttons {
			if math.Abs((s-0.5)*art.StripWidth-button.X) <= button.Width/2 {
				return Target{Part: buttons[n], Seat: i - primButtons}.plain()
			}
		}
	case primBase:
		if s < 0.5 {
			return Target{Part: Tray, Seat: seatAt(t - 0.5)}
		}
	case primSurface, primPoints, primPoints + 1:
		return onField((s-0.5)*art.FieldWidth, (t-0.5)*art.FieldDepth)
	}
	return Target{}
}

func onField(x, y float64) Target {
	if math.Abs(y) < art.FieldDepth/2-art.MarkerLength {
		return Target{}
	}
	column := art.ColumnAt(x)
	if y < 0 {
		return Target{Part: Point, Point: column + 1}
	}
	return Target{Part: Point, Point: 24 - column}
}

func (p Place) target(seat int) Target {
	switch p.Point {
	case Off:
		return Target{Part: Tray, Seat: seat}
	case OnBar:
		return Target{Part: Bar, Seat: seat}
	}
	return Target{Part: Point, Point: int(p.Point)}
}

// plain drops what does not apply to the part, so that targets compare with ==.
func (t Target) plain() Target {
	switch t.Part {
	case Point:
		return Target{Part: Point, Point: t.Point}
	case None, DoublingCube, Set:
		return Target{Part: t.Part}
	}
	return Target{Part: t.Part, Seat: t.Seat & 1}
}

// Aim is the inverse of Locate: where a player would click for a target. That is
// the prim that glows there if one does, else the top checker, else the board itself.
func (b Board) Aim(target Target) (prim string, face int, s, t float64) {
	target = target.plain()
	if i, found := b.pieceOn(target); found {
		if target.Part == Tray && i >= primCheckers {
			face = 1 // it stands on edge
		}
		return primNames[i], face, 0.5, 0.5
	}
	toSeat := float64(side(target.Seat)) / 4
	switch target.Part {
	case Point:
		x, seat := pointAt(target.Point)
		return primNames[primPoints+1], 0, 0.5 + float64(x)/art.FieldWidth, 0.5 + float64(side(seat))/3
	case Bar:
		return primNames[primBar], barTop, 0.5, 0.5 + toSeat
	case Tray:
		return primNames[primBase], 0, 0.5 - trayX/art.LiningWidth, 0.5 + toSeat
	case Undo, Quit, Help, Set:
		x := art.Buttons[slices.Index(buttons, target.Part)].X
		return primNames[primButtons+target.Seat], 0, 0.5 + x/art.StripWidth, 0.5
	}
	return primNames[primEnds], 0, 0.5, 0.5
}

// pieceOn finds the moving prim that stands for a target.
func (b *Board) pieceOn(target Target) (prim int, found bool) {
	switch target.Part {
	case None:
		return 0, false
	case Cup:
		return primCups + target.Seat, true
	case DoublingCube:
		return primCube, true
	case Dice:
		if b.Dice[0].Seat == target.Seat {
			return primDice, true
		}
		return primDice + 1, true
	}
	for i, marked := range b.Glow.Targets {
		if marked.plain() == target {
			return primMarkers + i, true
		}
	}
	highest := -1
	for seat, places := range b.Checkers {
		for i, place := range places {
			if place.target(seat) != target {
				continue
			}
			if b.Glow.Checkers[seat]>>i&1 != 0 {
				return primCheckers + 15*seat + i, true
			}
			if height := int(place.Height); height > highest {
				prim, highest = primCheckers+15*seat+i, height
			}
		}
	}
	return prim, highest >= 0
}
