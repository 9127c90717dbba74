package protocol

import (
	"cmp"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// LSL's constants for llSetLinkPrimitiveParamsFast.
const (
	primSize         = 7
	primType         = 9
	primTexture      = 17
	primColor        = 18
	primFullbright   = 20
	primGlow         = 25
	primText         = 26
	primRotLocal     = 29
	primPhysicsShape = 30
	primPosLocal     = 33
	primSlice        = 35
	primAlphaMode    = 38

	typeBox, typeCylinder      = 0, 1
	holeDefault, holeCircle    = 0, 16
	physicsNone, physicsConvex = 1, 2
	alphaBlend, alphaMask      = 1, 2
	allSides                   = -1
	textureBlank               = "5748decc-f629-461c-9a36-a35a221fe21f"
)

// Draw changes what the object shows from before to after, which list the same
// prims. With before nil it sets everything. The first Draw or
// Glide in a reply also restores any glow that a click put out.
func (r *Reply) Draw(before, after []model.Prim) {
	for i := range after {
		var was *model.Prim
		if len(before) == len(after) {
			was = &before[i]
		}
		r.drawPrim(was, &after[i], slices.Contains(r.dimmed, after[i].Name))
	}
	r.dimmed = nil
}

// Glide is like Draw, but the named prims travel to their places in an arc,
// which takes d. Glows go out as they leave; all else changes as they land.
// It overwrites shown, to keep track of what it has drawn.
func (r *Reply) Glide(shown, after []model.Prim, d time.Duration, names ...string) {
	if len(shown) != len(after) {
		r.Draw(nil, after)
		return
	}
	movers := make([]int, 0, 8)
	for i := range after {
		switch {
		case after[i].Position != shown[i].Position && slices.Contains(names, after[i].Name):
			movers = append(movers, i)
			r.redrawAs(&shown[i], inFlight(&shown[i], &after[i]))
		case glows(&shown[i]) && !glows(&after[i]):
			r.redrawAs(&shown[i], after[i])
		}
	}
	if len(movers) > 0 {
		r.timed("glide", d)
		for _, i := range movers {
			shown[i].Position = after[i].Position
			_, position := shown[i].Whole()
			r.text(after[i].Name).vector(position)
		}
		r.end()
	}
	r.Draw(shown, after)
}

func (r *Reply) redrawAs(shown *model.Prim, now model.Prim) {
	r.drawPrim(shown, &now, false)
	*shown = now
}

// inFlight is a prim as it sets off: visible if it is so at either end, and not glowing.
func inFlight(from, to *model.Prim) model.Prim {
	prim := *from
	if !slices.ContainsFunc(from.Faces[:], func(f model.Face) bool { return f.Alpha > 0 }) {
		prim = *to
		prim.Position = from.Position
	}
	for i := range prim.Faces {
		prim.Faces[i].Glow = 0
	}
	return prim
}

func glows(prim *model.Prim) bool {
	return slices.ContainsFunc(prim.Faces[:], func(f model.Face) bool { return f.Glow > 0 })
}

// drawPrim writes what differs from was, or everything if was is nil.
func (r *Reply) drawPrim(was, now *model.Prim, dimmed bool) {
	if was != nil && *was == *now && !dimmed {
		return
	}
	name, physics := now.Name, physicsNone
	if now.Root {
		name, physics = "", physicsConvex // the owner may rename the root
	}
	empty := len(r.op("prim").text(name).buf)
	if was == nil || was.Shape != now.Shape || was.Slice != now.Slice {
		// Physics first: a cylinder that kept its own shape would cost far more land impact.
		r.integer(primPhysicsShape).integer(physics).shape(now)
		was = nil
	}
	placed := r.place(was, now)
	r.drawFaces(was, now, dimmed)
	if was == nil || was.Text != now.Text || was.TextColour != now.TextColour {
		r.integer(primText).stringParameter(text.Cut(now.Text, MaxFloatingText)).colour(now.TextColour).numbers('f', 1)
	}
	if len(r.buf) == empty {
		r.buf = r.buf[:r.start]
	} else {
		r.end()
	}
	// An operation of its own, which the script ignores unless it is still worn:
	// on the ground, this position would throw the board to the region's corner.
	if now.Root && placed && now.Position != (model.Vector{}) {
		r.op("wear").integer(primPosLocal).vector(now.Position).integer(primRotLocal).rotation(now.Rotation).end()
	}
}

// place writes what differs in size, position and rotation, and reports whether any does. The root stays
// where its owner put it.
func (r *Reply) place(was, now *model.Prim) (differs bool) {
	if was != nil && was.Size == now.Size && was.Position == now.Position && was.Rotation == now.Rotation {
		return false
	}
	size, position := now.Whole()
	resized, moved, turned := true, true, true
	if was != nil {
		oldSize, oldPosition := was.Whole()
		resized, moved, turned = oldSize != size, oldPosition != position, was.Rotation != now.Rotation
	}
	if resized {
		r.integer(primSize).vector(size)
	}
	if moved && !now.Root {
		r.integer(primPosLocal).vector(position)
	}
	if turned && !now.Root {
		r.integer(primRotLocal).rotation(now.Rotation)
	}
	return true
}

// shape writes a prim's type, with no cut, twist, taper or shear, and a cylinder's slice.
func (r *Reply) shape(prim *model.Prim) {
	kind, hole, hollow := typeCylinder, holeDefault, float32(0)
	switch prim.Shape {
	case model.Box:
		kind = typeBox
	case model.Ring:
		hollow = 0.5
	}
	// Viewers count a cylinder's height towards its sides only if a shape is named for its hole, even for none.
	if prim.Slice != 0 {
		hole = holeCircle
	}
	r.integer(primType).integer(kind).integer(hole).numbers('v', 0, 1, 0).numbers('f', hollow)
	r.numbers('v', 0, 0, 0).numbers('v', 1, 1, 0).numbers('v', 0, 0, 0)
	// Even a whole one, in case a grid keeps the slice of the type before.
	if kind == typeCylinder {
		r.integer(primSlice).numbers('v', 0, cmp.Or(prim.Slice, 1), 0)
	}
}

func (r *Reply) vector(v model.Vector) *Reply { return r.numbers('v', v.X, v.Y, v.Z) }

func (r *Reply) rotation(q model.Rotation) *Reply { return r.numbers('r', q.X, q.Y, q.Z, q.S) }

// colour rounds to what a grid keeps, a byte a channel.
func (r *Reply) colour(c theme.RGB) *Reply {
	round := func(x float32) float32 { return float32(int(x*1000+0.5)) / 1000 }
	return r.numbers('v', round(c.R), round(c.G), round(c.B))
}

func (r *Reply) stringParameter(value string) *Reply {
	r.buf = appendEscaped(append(r.buf, "|s"...), value)
	return r
}

// numbers writes a prim parameter that is no integer: a letter for its type, then its parts.
func (r *Reply) numbers(letter byte, parts ...float32) *Reply {
	r.buf = append(r.buf, '|', letter)
	for i, part := range parts {
		if i > 0 {
			r.buf = append(r.buf, ',')
		}
		r.buf = appendFloat(r.buf, float64(part))
	}
	return r
}
