package model

import (
	"math"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// A grid rezzes an object by the box around its whole prims.
func TestWhatIsSlicedOffIsNeitherUnderNorBesideTheObject(t *testing.T) {
	check := func(t *testing.T, prims []Prim, x, y, foot float64) {
		for i := range prims {
			prims[i].Size, prims[i].Position = prims[i].Whole()
			if low, high := bounds(prims, i); low[2] < foot-1e-4 || max(-low[0], high[0]) > x+1e-4 || max(-low[1], high[1]) > y+1e-4 {
				t.Errorf("%s spans %.3f to %.3f", prims[i].Name, low, high)
			}
		}
	}
	atEverySize(t, func(t *testing.T, b Board) {
		x, y := b.Reach()
		check(t, b.Prims(), x, y, -0.012)
	})
	check(t, Disc{}.Prims(), 0.1, 0.1, -0.015)
}

func TestSlicedWallShowsItsWholeCell(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		prims := b.Prims()
		for i, cell := range map[int]art.Cell{primCups: art.CupWall, primCheckers: art.CheckerEdge} {
			p, top := prims[i], float32(1)
			if p.Slice != 0 {
				top = p.Slice
			}
			wall := p.Faces[1]
			for along, row := range map[float32]int{0: cell.Y + cell.H, top: cell.Y} {
				v := float64((along-0.5)*wall.Repeats[1] + wall.Offsets[1] + 0.5)
				if off := math.Remainder(v-(1-float64(row)/art.AtlasSide), 1); math.Abs(off) > 1e-5 || math.Abs(float64(wall.Offsets[1])) > 1 {
					t.Errorf("%s's wall misses its cell by %.4f at %v, with offsets %v", p.Name, off, along, wall.Offsets)
				}
			}
		}
	})
}
