package protocol

import (
	"cmp"

	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// faceParameters are the prim parameters that are set face by face.
var faceParameters = [...]int{primTexture, primAlphaMode, primColor, primFullbright, primGlow}

// parameterSet has a bit for each prim parameter.
type parameterSet uint64

const everyParameter = ^parameterSet(0)

func (s parameterSet) has(parameter int) bool { return s>>parameter&1 != 0 }

// differences is the parameters in which two faces differ.
func differences(a, b *model.Face) (s parameterSet) {
	if a.Offsets != b.Offsets || a.Repeats != b.Repeats || a.Rotation != b.Rotation || a.Texture != b.Texture {
		s |= 1 << primTexture
	}
	if a.Cutout != b.Cutout {
		s |= 1 << primAlphaMode
	}
	if a.Colour != b.Colour || a.Alpha != b.Alpha {
		s |= 1 << primColor
	}
	if a.Bright != b.Bright {
		s |= 1 << primFullbright
	}
	if a.Glow != b.Glow {
		s |= 1 << primGlow
	}
	return s
}

// bySide holds a set for each face of a prim.
type bySide [len(model.Prim{}.Faces)]parameterSet

// count is how many of the sets have a parameter.
func (sets *bySide) count(parameter int) (n int) {
	for _, s := range sets {
		n += int(s >> parameter & 1)
	}
	return n
}

func (r *Reply) drawFaces(was, now *model.Prim, dimmed bool) {
	faces := now.Faces[:now.Shape.Faces()]
	var changed bySide
	for i := range faces {
		if changed[i] = everyParameter; was != nil {
			changed[i] = differences(&was.Faces[i], &faces[i])
		}
		if dimmed {
			changed[i] |= 1 << primGlow
		}
	}
	if changed == (bySide{}) {
		return // most prims only move
	}
	// apart has, for each face, how the others differ from it.
	var apart [len(changed)]bySide
	for i := range faces {
		for j := range i {
			apart[i][j] = differences(&faces[i], &faces[j])
			apart[j][i] = apart[i][j]
		}
	}
	for _, parameter := range faceParameters {
		r.drawParameter(parameter, faces, &changed, apart[:len(faces)])
	}
}

// drawParameter sets each face that changed or, if that is shorter, all sides to
// the commonest value and then the exceptions.
func (r *Reply) drawParameter(parameter int, faces []model.Face, changed *bySide, apart []bySide) {
	fewest, commonest, allAtOnce := changed.count(parameter), 0, false
	if fewest == 0 {
		return
	}
	for i := range faces {
		if settings := 1 + apart[i].count(parameter); settings < fewest {
			fewest, commonest, allAtOnce = settings, i, true
		}
	}
	toSet := changed
	if allAtOnce {
		r.setFace(parameter, allSides, &faces[commonest])
		toSet = &apart[commonest]
	}
	for i := range faces {
		if toSet[i].has(parameter) {
			r.setFace(parameter, i, &faces[i])
		}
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
