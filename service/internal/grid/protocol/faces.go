package protocol

import (
	"cmp"
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// faceParameters are the prim parameters that are set face by face.
var faceParameters = [...]int{primTexture, primAlphaMode, primColor, primFullbright, primGlow}

func (r *Reply) drawFaces(was, now *model.Prim, dimmed bool) {
	var before []model.Face
	if was != nil {
		before = was.Faces[:was.Shape.Faces()]
	}
	after := now.Faces[:now.Shape.Faces()]
	if !dimmed && slices.Equal(before, after) {
		return // most prims only move
	}
	for _, parameter := range faceParameters {
		if dimmed && parameter == primGlow {
			r.drawParameter(parameter, nil, after)
		} else {
			r.drawParameter(parameter, before, after)
		}
	}
}

// drawParameter sets each face that changed or, if that is shorter, all sides to
// the commonest value and then the exceptions.
func (r *Reply) drawParameter(parameter int, before, after []model.Face) {
	changed := func(i int) bool { return before == nil || !agree(parameter, &before[i], &after[i]) }
	changes := count(len(after), changed)
	if changes == 0 {
		return
	}
	commonest, most := 0, 0
	for i := 0; i < len(after)-most && changes > 1; i++ {
		if n := count(len(after), func(j int) bool { return agree(parameter, &after[i], &after[j]) }); n > most {
			commonest, most = i, n
		}
	}
	allAtOnce := 1+len(after)-most < changes
	if allAtOnce {
		r.setFace(parameter, allSides, &after[commonest])
	}
	for i := range after {
		if allAtOnce && !agree(parameter, &after[commonest], &after[i]) || !allAtOnce && changed(i) {
			r.setFace(parameter, i, &after[i])
		}
	}
}

func count(n int, holds func(int) bool) (total int) {
	for i := range n {
		if holds(i) {
			total++
		}
	}
	return total
}

// agree reports whether two faces have the same value of a parameter.
func agree(parameter int, a, b *model.Face) bool {
	switch parameter {
	case primTexture:
		return a.Offsets == b.Offsets && a.Repeats == b.Repeats && a.Rotation == b.Rotation && a.Texture == b.Texture
	case primAlphaMode:
		return a.Cutout == b.Cutout
	case primColor:
		return a.Colour == b.Colour && a.Alpha == b.Alpha
	case primFullbright:
		return a.Bright == b.Bright
	default:
		return a.Glow == b.Glow
	}
}

func (r *Reply) setFace(parameter, side int, f *model.Face) {
	r.integer(parameter).integer(side)
	switch parameter {
	case primTexture:
		r.stringParameter(r.asset(cmp.Or(f.Texture, textureBlank)))
		r.numbers('v', f.Repeats[0], f.Repeats[1], 0).numbers('v', f.Offsets[0], f.Offsets[1], 0).numbers('f', f.Rotation)
	case primAlphaMode:
		if f.Cutout {
			r.integer(alphaMask).integer(128)
		} else {
			r.integer(alphaBlend).integer(0)
		}
	case primColor:
		r.colour(f.Colour).numbers('f', f.Alpha)
	case primFullbright:
		r.flag(f.Bright)
	case primGlow:
		r.numbers('f', f.Glow)
	}
}
