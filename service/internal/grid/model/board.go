package model

import (
	"errors"
	"math/bits"
	"slices"
	"strconv"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

// Board is all that decides how a board looks. It compares with ==, and its
// JSON is stored as what a board last showed. Seats are 0 and 1.
type Board struct {
	Dress    theme.Dress  `json:"dress"`
	Art      Art          `json:"art,omitzero"`
	Worn     bool         `json:"worn,omitzero"`
	Checkers Checkers     `json:"checkers"`
	Dice     [2]table.Die `json:"dice,omitzero"`
	Cube     table.Cube   `json:"cube,omitzero"`
	Glow     Glow         `json:"glow,omitzero"`
	Text     string       `json:"text,omitzero"` // cut to TextLimit bytes
}

// The two places that are not points.
const (
	Off   = 0
	OnBar = 25
)

// Place is where a checker lies.
type Place struct {
	Point  uint8 // Off, OnBar, or 1 to 24 in player 1's numbering for both sides
	Height uint8 // 0 to 14, from the foot of its stack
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
			text = append(text, 'a'+p.Point, 'a'+p.Height)
		}
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote.
func (c *Checkers) UnmarshalText(text []byte) error {
	if len(text) != 60 {
		return errors.New("model: 30 checkers take 60 letters")
	}
	var read Checkers
	for i := range 30 {
		p := Place{text[2*i] - 'a', text[2*i+1] - 'a'}
		if !p.valid() {
			return errPlace
		}
		read[i/15][i%15] = p
	}
	*c = read
	return nil
}

var errPlace = errors.New("model: a checker is not on the board")

func (p Place) valid() bool { return p.Point <= OnBar && p.Height < 15 }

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
func (b Board) Prims() []Prim { return b.shape(nil, everyPrim) }

// shape shapes some of the prims, in the room of a list that is no longer needed.
func (b *Board) shape(prims []Prim, which primSet) []Prim {
	prims = slices.Grow(prims[:0], bits.OnesCount64(uint64(which)))
	l := b.layout()
	for ; which != 0; which &= which - 1 {
		i := bits.TrailingZeros64(uint64(which))
		prims = append(prims, Prim{Name: primNames[i], Root: i == primBase})
		switch p := &prims[len(prims)-1]; {
		case i >= primCheckers:
			b.shapeChecker(p, l, (i-primCheckers)/15, (i-primCheckers)%15)
		case i >= primMarkers:
			shapeMarker(p, l, b.Glow.Targets[i-primMarkers], i-primMarkers)
		case i == primCube:
			b.shapeCube(p, l)
		case i >= primDice:
			b.shapeDie(p, l, i-primDice)
		case i >= primCups:
			b.shapeCup(p, l, i-primCups)
		case i >= primButtons:
			b.shapeButtons(p, l, i-primButtons)
		case i == primBar:
			b.shapeBar(p, l)
		case i >= primEnds:
			b.shapeEnd(p, l, i-primEnds)
		case i >= primRails:
			b.shapeRail(p, l, i-primRails)
		case i >= primPoints:
			b.shapePoints(p, l, i-primPoints)
		case i == primSurface:
			b.shapeSurface(p, l)
		default:
			b.shapeBase(p, l)
		}
	}
	return prims
}
