package viewer

import (
	"math"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// place is where the visitor has sent an avatar.
type place string

const (
	here place = "here"
	away place = "away"
	gone place = "gone"
)

// Distances in metres from the edge of the region's first object.
const (
	standOff = 1.0
	walkOff  = 25.0 // beyond the reach of chat
)

type visitor struct {
	*region.Avatar
	bearing  float64 // the side on which they stand, anticlockwise from +X
	place    place
	dialog   *region.Dialog
	dialogID int
}

// visitorsOf spaces the avatars evenly, the first to the south.
func visitorsOf(r *region.Region) []*visitor {
	var visitors []*visitor
	avatars := r.Avatars()
	for i, avatar := range avatars {
		bearing := 2*math.Pi*float64(i)/float64(len(avatars)) - math.Pi/2
		visitors = append(visitors, &visitor{Avatar: avatar, bearing: bearing, place: here})
	}
	return visitors
}

// arrange keeps the avatars around the first object and the other objects in a row beside it,
// since a script may grow it until it would bury them all.
func (v *Viewer) arrange() {
	objects := v.region.Objects()
	if len(objects) == 0 {
		return
	}
	centre := objects[0].Root().Pos
	low, high := extent(objects[0])
	half := high.Sub(low).Scale(0.5)
	for _, person := range v.visitors {
		gap := standOff
		if person.place == away {
			gap = walkOff
		}
		sin, cos := math.Sincos(person.bearing)
		person.goTo(centre.Add(region.Vector{X: cos * (half.X + gap), Y: sin * (half.Y + gap)}))
	}

	edge := high.X
	for _, o := range objects[1:] {
		foot, top := extent(o)
		spot := region.Vector{X: edge + half.X/5, Y: centre.Y - (top.Y-foot.Y)/2, Z: low.Z}
		if shift := spot.Sub(foot); shift.Length() > half.X/100 {
			// Only what is worn cannot be moved, and that is where it should be.
			_ = o.Move(o.Root().Pos.Add(shift))
		}
		edge = spot.X + top.X - foot.X
	}
}

func (person *visitor) goTo(spot region.Vector) {
	switch {
	case person.place == gone:
		person.Leave()
	case !person.Present:
		person.Teleport(spot)
	case person.Pos != spot:
		person.Walk(spot)
	}
}

// extent is the upright box that holds what can be seen of an object.
func extent(o *region.Object) (low, high region.Vector) {
	low, _ = o.Root().Pose()
	high = low
	for _, p := range o.Prims {
		if !visible(p) {
			continue
		}
		size, pos, rot := p.Seen()
		for corner := range 8 {
			side := func(axis int) float64 { return float64(corner>>axis&1) - 0.5 }
			at := pos.Add(region.Vector{X: size.X * side(0), Y: size.Y * side(1), Z: size.Z * side(2)}.Rotate(rot))
			low = region.Vector{X: min(low.X, at.X), Y: min(low.Y, at.Y), Z: min(low.Z, at.Z)}
			high = region.Vector{X: max(high.X, at.X), Y: max(high.Y, at.Y), Z: max(high.Z, at.Z)}
		}
	}
	return low, high
}

func visible(p *region.Prim) bool {
	for _, f := range p.Faces {
		if f.Alpha > 0 && f.Texture != region.Transparent {
			return true
		}
	}
	return false
}
