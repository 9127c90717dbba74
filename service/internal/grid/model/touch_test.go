package model

import (
	"math"
	"slices"
	"testing"
)

func everyTarget() []Target {
	targets := []Target{{}, {Part: DoublingCube}, {Part: Set}}
	for point := 1; point <= 24; point++ {
		targets = append(targets, Target{Part: Point, Point: point})
	}
	for _, part := range []Part{Bar, Tray, Cup, Undo, Quit, Help} {
		targets = append(targets, Target{Part: part}, Target{Part: part, Seat: 1})
	}
	return targets
}

// clickFromAbove touches whichever prim is uppermost at a spot, visible or not, as a viewer would.
func clickFromAbove(b Board, x, y float64) Target {
	prims := b.Prims()
	prims[0].Position, prims[0].Rotation = Vector{}, upright
	hit, top := Prim{}, math.Inf(-1)
	for i, p := range prims {
		if low, high := bounds(prims, i); x > low[0] && x < high[0] && y > low[1] && y < high[1] && high[2] > top {
			hit, top = p, high[2]
		}
	}
	back := Rotation{-hit.Rotation.X, -hit.Rotation.Y, -hit.Rotation.Z, hit.Rotation.S}
	at, size := turn(back, Vector{X: float32(x) - hit.Position.X, Y: float32(y) - hit.Position.Y}), xyz(hit.Size)
	if turn(back, Vector{Z: 1})[1] > 0.9 { // its +Y face is up
		return b.Locate(hit.Name, 3, 0.5-at[0]/size[0], 0.5+at[2]/size[2])
	}
	return b.Locate(hit.Name, 0, 0.5+at[0]/size[0], 0.5+at[1]/size[1])
}

func TestAimLandsOnEveryPart(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		for _, want := range append(everyTarget(), Target{Part: Dice, Seat: b.Dice[1].Seat}) {
			if got := b.Locate(b.Aim(want)); got != want {
				t.Errorf("aimed at %+v and hit %+v", want, got)
			}
		}
	})
}

func TestClickWhereACheckerWouldLieFindsItsPlace(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		for point := range OnBar + 1 {
			for _, height := range []int{0, 4, 14} {
				place, seat := Place{uint8(point), uint8(height)}, height/14
				at, _ := b.layout().checker(seat, place)
				if got := clickFromAbove(b, float64(at.X), float64(at.Y)); got != place.target(seat) {
					t.Errorf("a click at %+v of seat %d hit %+v", place, seat, got)
				}
			}
		}
	})
}

func TestNothingCoversTheCupsOrTheCube(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		for i, want := range map[int]Target{primCups: {Part: Cup}, primCups + 1: {Part: Cup, Seat: 1}, primCube: {Part: DoublingCube}} {
			at := b.Prims()[i].Position
			putAway := i == primCube && b.Cube.Value == 0
			if got := clickFromAbove(b, float64(at.X), float64(at.Y)); (got == want) == putAway {
				t.Errorf("a click on %s hit %+v", primNames[i], got)
			}
		}
	})
}

func TestButtonsReadFromLeftToRightOnEachSide(t *testing.T) {
	b := opening()
	for seat, toRight := range []float64{1, -1} {
		var parts []Part
		for x := -0.85; x < 0.85; x += 0.01 {
			if got := clickFromAbove(b, x*toRight, -0.67*toRight); got.Part != None {
				parts = append(parts, got.Part)
			}
		}
		if parts = slices.Compact(parts); !slices.Equal(parts, []Part{Undo, Quit, Help, Set}) {
			t.Errorf("seat %d finds %v", seat, parts)
		}
	}
}

func TestAimPrefersGlowThenTheTopChecker(t *testing.T) {
	b := opening()
	b.Glow = Glow{Checkers: [2]uint16{1 << 3}, Targets: [2]Target{{}, {Part: Point, Point: 13}}}
	for point, want := range map[int]string{13: "marker2", 6: "a4", 8: "a8", 7: "points2"} {
		if got, _, _, _ := b.Aim(Target{Part: Point, Point: point}); got != want {
			t.Errorf("point %d: aimed at %s, want %s", point, got, want)
		}
	}
}

func TestTouchThatCannotBePlacedIsNothing(t *testing.T) {
	b := opening()
	for _, prim := range []string{"points2", "base", "buttons1", "marker1", "a table leg", ""} {
		for _, st := range []float64{-1, 7, math.NaN(), math.Inf(1)} {
			if got := b.Locate(prim, 0, st, st); got != (Target{}) {
				t.Errorf("%q at %v is %+v", prim, st, got)
			}
		}
	}
}
