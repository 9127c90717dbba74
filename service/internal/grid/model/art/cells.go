// Package art draws the set's pictures: one atlas and the tiling materials.
// Nothing is read from disk or left to chance, so every run gives the same bytes.
package art

import "math"

// AtlasSide is the atlas's width and height in pixels: the largest upload at the lowest price.
const AtlasSide = 1024

// What the pictures cover, in checker widths.
const (
	BarWidth     = 1.12
	FieldWidth   = BarWidth + 12*pitch + 2*0.14
	FieldDepth   = 12.4
	LiningWidth  = 16.2 // a little of it lies under the frame
	LiningDepth  = FieldDepth + 0.2
	StripWidth   = 13.4
	StripDepth   = 0.84
	MarkerLength = 5.8
	MarkerWidth  = 1.0

	pitch       = 1.02
	pointLength = 5.05
)

// ColumnX is the middle of one of the twelve columns of points, counted from the left.
func ColumnX(column int) float64 {
	x := (float64(column) - 5.5) * pitch
	return x + math.Copysign(BarWidth/2, x)
}

// ColumnAt is the column nearest to x.
func ColumnAt(x float64) int {
	out := min(int(max(math.Abs(x)-BarWidth/2, 0)/pitch), 5)
	if x < 0 {
		return 5 - out
	}
	return 6 + out
}

// Buttons are placed from the middle of the strip.
var Buttons = [...]struct {
	Label    string
	X, Width float64
}{{"UNDO", 1.42, 1.6}, {"QUIT", 3.02, 1.6}, {"HELP", 4.62, 1.6}, {"SET", 6.06, 1.28}}

// Cell is a rectangle of the atlas, in pixels from its top left.
type Cell struct{ X, Y, W, H int }

// gutter surrounds each cell with more of its own picture, so that neighbours do not bleed in.
const gutter = 4

func cell(x, y, w, h int) Cell { return Cell{x + gutter, y + gutter, w - 2*gutter, h - 2*gutter} }

// square is one of forty equal cells.
func square(n int) Cell { return cell(n%10*102, 544+n/10*102, 102, 102) }

var (
	Points      = cell(0, 0, 1024, 336)   // the odd ones, to be tinted
	DarkStrip   = cell(0, 400, 1024, 72)  // title and buttons, to be tinted
	PaleStrip   = cell(0, 472, 1024, 72)  // the same with black lettering
	PointMarker = cell(0, 952, 384, 72)   // points along +X
	TrayMarker  = cell(384, 952, 320, 72) // likewise
	CupWall     = cell(704, 952, 320, 72)
	CheckerEdge = square(35)
	CupMouth    = square(36)
	Lining      = cell(714, 914, 306, 38)
)

// Checker is the face of a checker in the nth of eleven colours.
func Checker(n int, lit bool) Cell {
	if lit {
		n += 11
	}
	return square(n)
}

// FewestCounted is the smallest stack whose top checker shows its number: the first to need a second row.
const FewestCounted = 6

// Count is the face of a checker that shows a number from FewestCounted to 15,
// either dark on a body to be tinted, or light on a black one.
func Count(checkers int, onBlack bool) Cell {
	n := checkers - FewestCounted
	if onBlack {
		n += 10
	}
	if n >= 16 {
		return cell(714+(n-16)*64, 850, 64, 64)
	}
	return cell(n*64, 336, 64, 64)
}

// Die is the face with a value from 1 to 6.
func Die(value int) Cell { return square(21 + value) }

// Cube is the doubling cube's face after 0 to 6 doubles.
func Cube(doubles int) Cell { return square(28 + doubles) }
