package model

import "math"

// Edition numbers the geometry. A reply holds only what differs from the last picture, so an object
// that another edition drew must be drawn whole. Raise it whenever the same picture gets other prims.
const Edition = 1

const (
	// thinnestSlice is the least of a prim that is safe to keep. The viewers' code allows 0.02.
	thinnestSlice = 0.05
	// roundHeight, in metres, earns a prim 15 sides from twice as far as a camera usually is.
	roundHeight = 1
)

// round keeps a small cylinder from being drawn as a hexagon, by making it the foot of a tall one.
// Viewers choose the number of sides from a prim's whole size, whatever is sliced off. The rest
// points along +Z, which must not be down: a grid rezzes an object with all of it above the ground.
// It comes after the faces have been covered.
func (p *Prim) round() {
	if max(p.Size.X, p.Size.Z) >= roundHeight {
		return
	}
	p.Slice = float32(max(thinnestSlice, math.Ceil(float64(p.Size.Z)/roundHeight*100)/100))
	// A slice shows only its share of the wall's picture.
	if wall := &p.Faces[1]; wall.Texture != "" {
		stretched := wall.Repeats[1] / p.Slice
		wall.Offsets[1] = float32(math.Remainder(float64(wall.Offsets[1]+(stretched-wall.Repeats[1])/2), 1))
		wall.Repeats[1] = stretched
	}
}

// Whole is the prim's size and position as a grid has them, with what is sliced off.
func (p *Prim) Whole() (size, position Vector) {
	if p.Slice == 0 {
		return p.Size, p.Position
	}
	size = Vector{p.Size.X, p.Size.Y, p.Size.Z / p.Slice}
	rise := p.Rotation.turn(Vector{Z: (size.Z - p.Size.Z) / 2})
	return size, Vector{p.Position.X + rise.X, p.Position.Y + rise.Y, p.Position.Z + rise.Z}
}
