package model

import (
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// Lengths in checker widths. The field's own are in art, which draws its points.
const (
	railWidth  = 1.05
	endWidth   = 0.5
	boardDepth = art.FieldDepth + 2*railWidth
	trayWidth  = (theme.BoardWidth-art.FieldWidth)/2 - endWidth
	trayX      = (art.FieldWidth + trayWidth) / 2
	railY      = (art.FieldDepth + railWidth) / 2
	railRise   = 0.42 // above the surface
	barRise    = 0.34
	thickness  = 0.28  // of a checker: any less, and the far ones would lose sides at 5 m
	layer      = 0.012 // between faces that would flicker if they met
)

// Lengths in metres.
const (
	// The base is equally thick at every size, so that a board stays on its table when resized.
	baseThickness = 0.02
	// The surface has no physics shape; more than this would swallow the feet of someone standing on it.
	deepestTray = 0.06
	wornGap     = 0.45 // between the wearer and the near rail
)

// LargestWorn is the greatest checker width of a worn board, in centimetres.
// An attachment's root must stay within 3.5 m of its wearer.
const LargestWorn = 30

// Size is the checker width shown, in centimetres: the dress's, or LargestWorn if that is less.
func (b *Board) Size() int {
	cm := min(max(b.Dress.Size, theme.Sizes[0]), theme.Sizes[len(theme.Sizes)-1])
	if b.Worn {
		return min(cm, LargestWorn)
	}
	return cm
}

// Reach is half the board's width (X) and depth (Y) in metres, around the root and along its axes.
func (b *Board) Reach() (x, y float64) {
	unit := float64(b.Size()) / 100
	return theme.BoardWidth * unit / 2, boardDepth * unit / 2
}

// layout turns checker widths into metres, with heights counted from the playing surface.
type layout struct {
	unit    float32 // metres to a checker width
	surface float32 // metres from the root's centre up to the surface
	tray    float32 // the height of the lining: below zero
}

func (b *Board) layout() layout {
	unit := float32(b.Size()) / 100
	depth := min(0.2*unit, deepestTray)
	return layout{unit: unit, surface: baseThickness/2 + depth, tray: -depth / unit}
}

func (l layout) size(x, y, z float32) Vector { return Vector{x * l.unit, y * l.unit, z * l.unit} }

func (l layout) at(x, y, z float32) Vector {
	return Vector{x * l.unit, y * l.unit, l.surface + z*l.unit}
}

// sheet lays the thinnest of boxes with its top at height z.
func (l layout) sheet(p *Prim, width, depth, x, y, z float32, r Rotation) {
	p.place(Box, l.size(width, depth, 0), l.at(x, y, z-minSide/2/l.unit), r)
}

// park hides a prim inside the bar, since an invisible one would still catch clicks.
func (l layout) park(p *Prim, slot int) {
	p.place(Box, Vector{}, l.at(0, float32(slot), barRise/4), upright)
}

// side is the sign of Y on a seat's half of the board.
func side(seat int) float32 { return float32(2*(seat&1) - 1) }

// seatAt is the seat on whose half y lies.
func seatAt(y float64) int {
	if y < 0 {
		return 0
	}
	return 1
}

// pointAt gives a point's X and the seat whose rail it stands on. Player 1 travels
// clockwise, from 24 at the far left to 1 at the near left.
func pointAt(point int) (x float32, seat int) {
	if point > 12 {
		return float32(art.ColumnX(24 - point)), 1
	}
	return float32(art.ColumnX(point - 1)), 0
}

// pile places a stack's checkers in rows of 5, 4, 3, 2 and 1, each resting on the one
// below, so that all fifteen can be counted and the last is never covered.
var pile = func() (places [15]struct{ along, up float32 }) {
	i := 0
	for row := range 5 {
		for n := range 5 - row {
			places[i].along = (float32(n) + float32(row+1)/2) * 1.005
			places[i].up = (float32(row) + 0.5) * thickness
			i++
		}
	}
	return places
}()
