// Package model knows what the board and the scoreboard disc look like: where
// each prim lies, what covers it, and which part a touch landed on. It is pure.
//
// Seen from above, X runs to player 1's right and Y away from player 1.
package model

import (
	"math"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// Vector is a size or a position in metres.
type Vector struct{ X, Y, Z float32 }

// Rotation is a unit quaternion, as in LSL.
type Rotation struct{ X, Y, Z, S float32 }

// Shape is a prim's type, with no cut, twist or taper.
type Shape uint8

const (
	Box      Shape = iota // faces 0 +Z, 1 -Y, 2 +X, 3 +Y, 4 -X, 5 -Z
	Cylinder              // faces 0 top, 1 side, 2 bottom
	Ring                  // a cylinder with a hole of half its width: faces 0 top, 1 side, 2 inside, 3 bottom
)

// Faces counts the shape's faces.
func (s Shape) Faces() int { return [...]int{Box: 6, Cylinder: 3, Ring: 4}[s] }

// Face is how one side of a prim is covered.
type Face struct {
	Texture  string     // a name in the root's inventory; "" is TEXTURE_BLANK
	Repeats  [2]float32 // negative mirrors
	Offsets  [2]float32
	Rotation float32 // radians
	Colour   theme.RGB
	Alpha    float32
	Glow     float32
	Bright   bool
	// Cutout asks for PRIM_ALPHA_MODE_MASK. Viewers blend any texture that has an
	// alpha channel, and sort blended faces so loosely that points show through checkers.
	Cutout bool
}

// Prim is one prim of a linkset. Prims compare with ==.
//
// A child's Position and Rotation are relative to the root. The root's are
// relative to the attach point on a worn board, and otherwise not to be applied.
// Size and Position are those of what is seen.
type Prim struct {
	Name       string
	Root       bool
	Shape      Shape
	Slice      float32 // if not 0, what is seen is this share of a taller prim: see round
	Size       Vector
	Position   Vector
	Rotation   Rotation
	Faces      [6]Face // the first Shape.Faces() count
	Text       string
	TextColour theme.RGB
}

// minSide is the thinnest prim that Second Life allows, in metres.
const minSide = 0.01

var (
	white  = theme.RGB{R: 1, G: 1, B: 1}
	unseen = Face{Repeats: [2]float32{1, 1}, Colour: white}

	upright     = Rotation{S: 1}
	quarterTurn = about(Vector{Z: 1}, 90)
	onEdge      = about(Vector{X: 1}, 90)
	// facing turns lettering towards a seat.
	facing = [2]Rotation{upright, {Z: 1}}
)

func about(axis Vector, degrees float64) Rotation {
	sin, cos := math.Sincos(degrees * math.Pi / 360)
	s := float32(sin)
	return Rotation{axis.X * s, axis.Y * s, axis.Z * s, float32(cos)}
}

// then is r followed by q.
func (r Rotation) then(q Rotation) Rotation {
	return Rotation{
		q.S*r.X + q.X*r.S + q.Y*r.Z - q.Z*r.Y,
		q.S*r.Y - q.X*r.Z + q.Y*r.S + q.Z*r.X,
		q.S*r.Z + q.X*r.Y - q.Y*r.X + q.Z*r.S,
		q.S*r.S - q.X*r.X - q.Y*r.Y - q.Z*r.Z,
	}
}

func (r Rotation) turn(v Vector) Vector {
	q := Rotation{-r.X, -r.Y, -r.Z, r.S}.then(Rotation{v.X, v.Y, v.Z, 0}).then(r)
	return Vector{q.X, q.Y, q.Z}
}

func (p *Prim) place(shape Shape, size, position Vector, rotation Rotation) {
	p.Shape, p.Position, p.Rotation = shape, position, rotation
	p.Size = Vector{max(size.X, minSide), max(size.Y, minSide), max(size.Z, minSide)}
}

// cover gives every face the same look.
func (p *Prim) cover(f Face) {
	for i := range p.Shape.Faces() {
		p.Faces[i] = f
	}
}

// decal shows f on top of an otherwise invisible prim.
func (p *Prim) decal(f Face) {
	p.cover(unseen)
	p.Faces[0] = f
}

func painted(c theme.RGB) Face {
	return Face{Repeats: [2]float32{1, 1}, Colour: c, Alpha: 1}
}

// pictured shows one cell of the atlas, multiplied by tint.
func pictured(c art.Cell, tint theme.RGB) Face {
	const side = art.AtlasSide
	w, h := float32(c.W)/side, float32(c.H)/side
	return Face{
		Texture: Atlas,
		Repeats: [2]float32{w, h},
		Offsets: [2]float32{float32(c.X)/side + w/2 - 0.5, 0.5 - float32(c.Y)/side - h/2},
		Colour:  tint,
		Alpha:   1,
		Cutout:  true,
	}
}

func (f Face) blended() Face {
	f.Cutout = false
	return f
}

func (f Face) glowing() Face {
	f.Glow, f.Bright = 0.08, true
	return f
}
