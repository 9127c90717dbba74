package look

import (
	"errors"
	"slices"
	"strconv"
)

// Board is all that decides how a board looks. It compares with ==, and its
// JSON is stored as what a board last showed. Seats are 0 and 1.
type Board struct {
	Dress    Dress    `json:"dress"`
	Art      Art      `json:"art,omitzero"`
	Worn     bool     `json:"worn,omitzero"`
	Checkers Checkers `json:"checkers"`
	Dice     [2]Die   `json:"dice,omitzero"`
	Cube     Cube     `json:"cube,omitzero"`
	Glow     Glow     `json:"glow,omitzero"`
	Text     string   `json:"text,omitzero"` // cut to TextLimit bytes
}

// The two places that are not points.
const (
	Off   = 0
	OnBar = 25
)

// Place is where a checker lies.
type Place struct {
	Point  int // Off, OnBar, or 1 to 24 in player 1's numbering for both sides
	Height int // 0 to 14, from the foot of its stack
}

// Checkers holds the place of each seat's fifteen prims.
type Checkers [2][15]Place

// MarshalText writes two letters a checker: its point and its height, from "a".
func (c Checkers) MarshalText() ([]byte, error) {
	text := make([]byte, 0, 60)
	for _, side := range c {
		for _, p := range side {
			if !p.valid() {
				return nil, errPlace
			}
			text = append(text, 'a'+byte(p.Point), 'a'+byte(p.Height))
		}
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote.
func (c *Checkers) UnmarshalText(text []byte) error {
	if len(text) != 60 {
		return errors.New("look: 30 checkers take 60 letters")
	}
	var read Checkers
	for i := range 30 {
		p := Place{int(text[2*i]) - 'a', int(text[2*i+1]) - 'a'}
		if !p.valid() {
			return errPlace
		}
		read[i/15][i%15] = p
	}
	*c = read
	return nil
}

var errPlace = errors.New("look: a checker is not on the board")

func (p Place) valid() bool {
	return p.Point >= Off && p.Point <= OnBar && p.Height >= 0 && p.Height < 15
}

// Die is one of the two dice.
type Die struct {
	Value int  `json:"value,omitzero"` // 0 while it is in the seat's cup
	Seat  int  `json:"seat,omitzero"`  // on whose side it lies
	Half  bool `json:"half,omitzero"`  // of a double: one of its two steps is played
	Used  bool `json:"used,omitzero"`
}

// Cube is the doubling cube.
type Cube struct {
	Value   int  `json:"value,omitzero"`   // 1 to 64; 0 puts it away
	Seat    int  `json:"seat,omitzero"`    // who owns it, or is offered it
	Owned   bool `json:"owned,omitzero"`   // otherwise it is centred
	Offered bool `json:"offered,omitzero"` // it stands mid-board, turned to Seat
}

// Glow is what invites a click.
type Glow struct {
	Cups     [2]bool   `json:"cups,omitzero"`
	Cube     bool      `json:"cube,omitzero"`
	Checkers [2]uint16 `json:"checkers,omitzero"` // bit i is Checkers[seat][i]
	Picked   [2]uint16 `json:"picked,omitzero"`   // likewise; lifted and coloured, without glow
	Targets  [2]Target `json:"targets,omitzero"`  // each a Point, a Tray or nothing
}

// The board's prims, in their order. Those that come in pairs are by seat.
const (
	primBase     = 0 // the root: the lining of both trays, and what an avatar stands on
	primSurface  = 1
	primPoints   = 2 // odd, even
	primRails    = 4
	primEnds     = 6
	primBar      = 8
	primButtons  = 9
	primCups     = 11
	primDice     = 13
	primCube     = 15
	primMarkers  = 16
	primCheckers = 18
	boardPrims   = primCheckers + 30
)

var primNames = func() []string {
	names := []string{
		"base", "surface", "points1", "points2", "rail1", "rail2", "end1", "end2", "bar",
		"buttons1", "buttons2", "cup1", "cup2", "die1", "die2", "cube", "marker1", "marker2",
	}
	for _, side := range []string{"a", "b"} {
		for i := range 15 {
			names = append(names, side+strconv.Itoa(i+1))
		}
	}
	return names
}()

// Prims shapes the board: always the same names in the same order, root first.
// Every checker's Place must be within its stated range.
func (b Board) Prims() []Prim { return b.Reshape(nil) }

// Reshape is Prims in the room of a list that is no longer needed. One takes 20 KB.
func (b Board) Reshape(prims []Prim) []Prim {
	prims = slices.Grow(prims[:0], boardPrims)[:boardPrims]
	clear(prims)
	for i := range prims {
		prims[i].Name = primNames[i]
	}
	l := b.layout()
	b.shapeCase(prims, l)
	b.shapeField(prims, l)
	b.shapeCheckers(prims, l)
	for i := range 2 {
		b.shapeCup(&prims[primCups+i], l, i)
		b.shapeDie(&prims[primDice+i], l, i)
		shapeMarker(&prims[primMarkers+i], l, b.Glow.Targets[i], i)
	}
	b.shapeCube(&prims[primCube], l)
	return prims
}
