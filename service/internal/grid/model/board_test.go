package model

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// stacked places one side's checkers from a count for each point.
func stacked(counts map[int]int) (places [15]Place) {
	i := 0
	for point := range OnBar + 1 {
		for height := range counts[point] {
			places[i] = Place{uint8(point), uint8(height)}
			i++
		}
	}
	return places
}

func opening() Board {
	return Board{
		Dress:    theme.DefaultDress(),
		Art:      1<<len(files) - 1,
		Checkers: Checkers{stacked(map[int]int{24: 2, 13: 5, 8: 3, 6: 5}), stacked(map[int]int{1: 2, 12: 5, 17: 3, 19: 5})},
		Dice:     [2]table.Die{{Value: 6}, {Value: 3}},
		Cube:     table.Cube{Value: 1},
	}
}

// atEverySize runs a check on the opening and on crowded boards, rezzed and worn.
func atEverySize(t *testing.T, check func(t *testing.T, b Board)) {
	nardy, barred, finished := opening(), opening(), opening()
	nardy.Checkers = Checkers{stacked(map[int]int{24: 15}), stacked(map[int]int{12: 15})}
	nardy.Dice, nardy.Cube = [2]table.Die{}, table.Cube{}
	nardy.Glow = Glow{Cups: [2]bool{true}, Targets: [2]Target{{Part: Point, Point: 24}, {Part: Point, Point: 23}}}
	barred.Checkers = Checkers{stacked(map[int]int{OnBar: 15}), stacked(map[int]int{OnBar: 6, 7: 9})}
	barred.Dice, barred.Cube = [2]table.Die{{Value: 1}, {Value: 2, Seat: 1}}, table.Cube{Value: 2, Seat: 1, Offered: true}
	finished.Checkers = Checkers{stacked(map[int]int{Off: 15}), stacked(map[int]int{Off: 14, 24: 1})}
	finished.Cube, finished.Glow.Targets[1] = table.Cube{Value: 64, Owned: true}, Target{Part: Tray, Seat: 1}
	finished.Worn = true
	for name, b := range map[string]Board{"opening": opening(), "nardy": nardy, "barred": barred, "finished": finished} {
		for _, b.Dress.Size = range theme.Sizes {
			t.Run(name+" "+theme.SizeLabel(b.Dress.Size).String(), func(t *testing.T) { check(t, b) })
		}
	}
}

func turn(r Rotation, v Vector) [3]float64 { return xyz(r.turn(v)) }

func xyz(v Vector) [3]float64 { return [3]float64{float64(v.X), float64(v.Y), float64(v.Z)} }

// bounds is the box around a prim, along the root's axes.
func bounds(prims []Prim, i int) (low, high [3]float64) {
	p := prims[i]
	if i == 0 {
		p.Position, p.Rotation = Vector{}, upright
	}
	low, high = xyz(p.Position), xyz(p.Position)
	for _, half := range []Vector{{X: p.Size.X / 2}, {Y: p.Size.Y / 2}, {Z: p.Size.Z / 2}} {
		for axis, reach := range turn(p.Rotation, half) {
			low[axis] -= math.Abs(reach)
			high[axis] += math.Abs(reach)
		}
	}
	return low, high
}

func wantWithinGridLimits(t *testing.T, prims []Prim) {
	t.Helper()
	if len(prims) > 48 {
		t.Errorf("%d prims", len(prims))
	}
	seen := map[string]bool{}
	for _, p := range prims {
		if seen[p.Name] {
			t.Errorf("two prims are called %q", p.Name)
		}
		seen[p.Name] = true
		p.Size, p.Position = p.Whole()
		if min(p.Size.X, p.Size.Y, p.Size.Z) < 0.01 || max(p.Size.X, p.Size.Y, p.Size.Z) > 64 {
			t.Errorf("%s has size %v", p.Name, p.Size)
		}
		// Older regions link within a sphere of 54 m.
		if at := xyz(p.Position); math.Hypot(math.Hypot(at[0], at[1]), at[2]) > 27 {
			t.Errorf("%s is out of link distance at %v", p.Name, at)
		}
		if len(p.Text) > 254 {
			t.Errorf("%s has %d bytes of text", p.Name, len(p.Text))
		}
	}
}

// wantNoFlicker looks for two visible faces in one plane, on prims that overlap.
func wantNoFlicker(t *testing.T, prims []Prim) {
	t.Helper()
	const apart = 0.0002
	shows := func(p Prim, axis int, outward float64) bool {
		normals := []Vector{{Z: 1}, {Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {Z: -1}}
		if p.Shape != Box {
			normals = make([]Vector, p.Shape.Faces())
			normals[0].Z, normals[len(normals)-1].Z = 1, -1
		}
		face := slices.IndexFunc(normals, func(n Vector) bool { return turn(p.Rotation, n)[axis]*outward > 0.999 })
		return face >= 0 && p.Faces[face].Alpha > 0
	}
	prims[0].Rotation = upright
	for i, p := range prims {
		for j, q := range prims[:i] {
			pLow, pHigh := bounds(prims, i)
			qLow, qHigh := bounds(prims, j)
			overlap := func(a int) bool { return min(pHigh[a%3], qHigh[a%3])-max(pLow[a%3], qLow[a%3]) > apart }
			for a := range 3 {
				tops := math.Abs(pHigh[a]-qHigh[a]) < apart && shows(p, a, 1) && shows(q, a, 1)
				feet := math.Abs(pLow[a]-qLow[a]) < apart && shows(p, a, -1) && shows(q, a, -1)
				if overlap(a+1) && overlap(a+2) && (tops || feet) {
					t.Errorf("%s and %s share a plane across axis %d", p.Name, q.Name, a)
				}
			}
		}
	}
}

func TestEverySizeIsWithinGridLimits(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		b.Text = strings.Repeat("棋", 100)
		wantWithinGridLimits(t, b.Prims())
	})
}

func TestTextKeepsClearOfTheField(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		b.Text = "Click to play"
		prims := b.Prims()
		if prims[primBar].Text != b.Text && prims[primBase].Text != b.Text+strings.Repeat("\n ", 10) {
			t.Errorf("neither aloft (%q) nor lifted (%q)", prims[primBar].Text, prims[primBase].Text)
		}
	})
}

func TestOnlyTheFirstPrimIsTheRoot(t *testing.T) {
	for _, prims := range [][]Prim{opening().Prims(), Disc{}.Prims()} {
		for i, p := range prims {
			if p.Root != (i == 0) {
				t.Errorf("prim %d, %s, has Root %t", i, p.Name, p.Root)
			}
		}
	}
}

func TestNoFacesFlicker(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) { wantNoFlicker(t, b.Prims()) })
}

func TestBoardFillsItsReachAndStaysOnItsTable(t *testing.T) {
	atEverySize(t, func(t *testing.T, b Board) {
		prims := b.Prims()
		var wide, deep, foot float64
		for i := range prims {
			low, high := bounds(prims, i)
			wide, deep, foot = max(wide, high[0], -low[0]), max(deep, high[1], -low[1]), min(foot, low[2])
		}
		x, y := b.Reach()
		if want := 0.17 * float64(b.Size()); math.Abs(2*wide-want) > 1e-4 || math.Abs(wide-x) > 1e-4 || math.Abs(deep-y) > 1e-4 {
			t.Errorf("spans %.4f by %.4f from the root and reaches %.4f by %.4f; want %.2f wide", wide, deep, x, y, want)
		}
		if math.Abs(foot+0.012) > 1e-4 {
			t.Errorf("the underside is at %.4f, want -0.012 at every size", foot)
		}
	})
}

func TestWornBoardFloatsLevelBeforeItsWearer(t *testing.T) {
	b := opening()
	b.Worn = true
	for _, b.Dress.Size = range theme.Sizes {
		root := b.Prims()[0]
		_, depth := b.Reach()
		if x := float64(root.Position.X); x > 3.5 || x-depth < 0.3 {
			t.Errorf("%d cm: the root is %.2f m ahead and the near rail %.2f m", b.Dress.Size, x, x-depth)
		}
		if away := turn(root.Rotation, Vector{Y: 1}); away[0] < 0.999 || turn(root.Rotation, Vector{Z: 1})[2] < 0.999 {
			t.Errorf("%d cm: turned by %v, so the wearer is not at player 1's rail", b.Dress.Size, root.Rotation)
		}
	}
}

func TestPlayerOneTravelsClockwise(t *testing.T) {
	b := opening()
	var last Vector
	for point := 24; point >= 1; point-- {
		b.Checkers[0][0] = Place{Point: uint8(point)}
		at := b.Prims()[primCheckers].Position
		if point < 24 && last.X*at.Y-last.Y*at.X >= 0 {
			t.Errorf("%d to %d is not clockwise", point+1, point)
		}
		last = at
	}
}

func TestDiceShowTheirValueAndDimWithUse(t *testing.T) {
	normals := []Vector{{Z: 1}, {Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {Z: -1}}
	b := opening()
	for value := 1; value <= 6; value++ {
		b.Dice = [2]table.Die{{Value: value}, {Value: value, Used: true}}
		for i, p := range b.Prims()[primDice : primDice+2] {
			top := p.Faces[slices.IndexFunc(normals, func(n Vector) bool { return turn(p.Rotation, n)[2] > 0.999 })]
			if top.Offsets != pictured(art.Die(value), white).Offsets {
				t.Errorf("%s does not show %d", p.Name, value)
			}
			if dim := top.Colour.G < 0.5; dim != b.Dice[i].Used {
				t.Errorf("%+v has colour %v", b.Dice[i], top.Colour)
			}
		}
	}
}

func TestCubeShowsItsValueOnItsOwnersSide(t *testing.T) {
	b := opening()
	for doubles := 1; doubles <= 6; doubles++ {
		b.Cube = table.Cube{Value: 1 << doubles, Seat: doubles % 2, Owned: true}
		p := b.Prims()[primCube]
		if p.Faces[0].Offsets != pictured(art.Cube(doubles), white).Offsets || (p.Position.Y > 0) != (b.Cube.Seat == 1) {
			t.Errorf("%+v is at %v showing %v", b.Cube, p.Position, p.Faces[0].Offsets)
		}
	}
}

func TestTallStackShowsItsCount(t *testing.T) {
	b := opening()
	for n := 5; n <= 15; n++ {
		b.Checkers[0] = stacked(map[int]int{6: n, OnBar: 15 - n})
		want := art.Checker(theme.Red.Index(), false)
		if n > 5 {
			want = art.Count(n, false)
		}
		if top := b.Prims()[primCheckers+n-1].Faces[0]; top.Offsets != pictured(want, white).Offsets {
			t.Errorf("the top of %d shows the cell at %v", n, top.Offsets)
		}
	}
}

func TestWhatGlowsAlsoChangesColour(t *testing.T) {
	b := opening()
	dark := b.Prims()
	b.Glow = Glow{Cups: [2]bool{false, true}, Cube: true, Checkers: [2]uint16{1 << 4}, Picked: [2]uint16{1 << 7}}
	var glowing []string
	for i, p := range b.Prims() {
		if p.Faces[0].Glow > 0 {
			glowing = append(glowing, p.Name)
			if p.Faces[1].Colour == dark[i].Faces[1].Colour {
				t.Errorf("%s looks the same with glow turned off", p.Name)
			}
		}
	}
	if want := []string{"cup2", "cube", "a5"}; !slices.Equal(glowing, want) {
		t.Errorf("%v glow, want %v", glowing, want)
	}
}

func TestMissingMaterialFallsBackToItsTint(t *testing.T) {
	b := opening()
	b.Art = ArtFrom([]string{Atlas, "gg-ebony", "a notecard"})
	prims := b.Prims()
	if f := prims[primSurface].Faces[0]; f.Texture != "" || f.Colour != art.BlackLeather.Tint {
		t.Errorf("the surface is %+v, want plain black", f)
	}
	if f := prims[primRails].Faces[0]; f.Texture != "gg-ebony" || f.Colour != white {
		t.Errorf("the frame is %+v, want ebony", f)
	}
}

func TestStoredBoardKeepsItsFormat(t *testing.T) {
	const stored = `{"dress":{"player":["RED","BLACK"],"frame":"EBONY","board":"BLACK LTH.","lining":"RED","title":"WHITE",` +
		`"text":"WHITE","size":10},"art":4097,"checkers":"gagbgcgdgeiaibicnanbncndneyaybbabbmambmcmdmerarbrctatbtctdte",` +
		`"dice":[{"value":6},{"value":3}],"cube":{"value":1},"glow":{"targets":[{"part":"point","point":7},{}]}}`
	b := opening()
	b.Art = ArtFrom([]string{Atlas, SoundThrow})
	b.Glow.Targets[0] = Target{Part: Point, Point: 7}
	if got, err := json.Marshal(b); string(got) != stored {
		t.Errorf("wrote %s, %v", got, err)
	}
	var read Board
	if err := json.Unmarshal([]byte(stored), &read); err != nil || read != b {
		t.Errorf("read %+v, %v", read, err)
	}
}

func FuzzCheckers(f *testing.F) {
	f.Add([]byte(strings.Repeat("zo", 30)))
	f.Add([]byte(strings.Repeat("zp", 30)))
	f.Fuzz(func(t *testing.T, text []byte) {
		b := opening()
		if b.Checkers.UnmarshalText(text) != nil {
			return
		}
		wantWithinGridLimits(t, b.Prims())
		if again, err := b.Checkers.MarshalText(); string(again) != string(text) {
			t.Errorf("read %q and wrote %q, %v", text, again, err)
		}
	})
}
