package model

import (
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

const (
	// Lens is the name of the disc's lens. A touch on any other prim is on the disc.
	Lens = "lens"
	// DiscLines is how many lines the disc can show under its heading.
	DiscLines = 10
	// TextLimit is how many bytes of floating text a prim holds.
	TextLimit = 254
)

// Disc is all that decides how a scoreboard disc looks. It needs no textures.
type Disc struct {
	Heading       [3]string    `json:"heading"`
	Lines         []string     `json:"lines,omitzero"`         // the first DiscLines show
	HeadingColour theme.Colour `json:"headingColour,omitzero"` // yellow if empty
	LineColour    theme.Colour `json:"lineColour,omitzero"`    // white if empty
}

// Prims shapes the disc: always the same names in the same order, root first.
//
// The pupil holds the heading and each line has a prim to itself, hidden under the
// lens. They share one centre and one height, so their texts start from the same spot,
// and blank lines raise each to its row however far away the camera is.
func (d Disc) Prims() []Prim {
	prims := make([]Prim, 0, 4+DiscLines)
	add := func(name string, shape Shape, width, foot, top float32, f Face) *Prim {
		p := Prim{Name: name, Root: len(prims) == 0}
		p.place(shape, Vector{width, width, top - foot}, Vector{Z: (foot + top) / 2}, upright)
		p.cover(f)
		prims = append(prims, p)
		return &prims[len(prims)-1]
	}
	// The root is not rounded, since its centre would have to move. What is rounded reaches deep
	// into it, to have the height for that.
	add("disc", Cylinder, 0.2, -0.015, 0.015, painted(theme.Black.Solid()))
	glass := painted(theme.Hex(0x2c88b8))
	glass.Alpha = 0.45
	lens := add(Lens, Cylinder, 0.092, -0.009, 0.028, glass)
	lens.Faces[1] = painted(theme.Gold.Solid())
	lens.round()
	iris := add("iris", Ring, 0.088, -0.011, 0.026, painted(theme.Hex(0x206088)))
	iris.Faces[2] = painted(art.Keyline)
	iris.round()

	lines := d.Lines[:min(len(d.Lines), DiscLines)]
	// Rounding would lift the pupil's text, so the iris covers its corners.
	const foot, top = 0.013, 0.013 + minSide
	pupil := add("pupil", Cylinder, 0.06, foot, top, painted(art.Keyline))
	pupil.Text, pupil.TextColour = raised(d.Heading[:], len(lines)), inkOr(d.HeadingColour, theme.Yellow)
	for i := range DiscLines {
		p := add("line"+strconv.Itoa(i+1), Cylinder, minSide, foot, top, unseen)
		p.TextColour = inkOr(d.LineColour, theme.White)
		if i < len(lines) {
			p.Text = raised(lines[i:i+1], len(lines)-1-i)
		}
	}
	return prims
}

// Bezel is a prim that only discs of edition 0 have, put away inside the root.
// A fifteenth prim would cost a disc another unit of land impact.
func Bezel() Prim {
	p := Prim{Name: "bezel"}
	p.place(Box, Vector{}, Vector{}, upright)
	p.cover(unseen)
	return p
}

func inkOr(chosen, usual theme.Colour) theme.RGB {
	if chosen == "" {
		return usual.Ink()
	}
	return chosen.Ink()
}

// raised writes lines above some blank rows, and one more that clears the lens.
// A blank row holds a space, or viewers would drop it.
func raised(lines []string, rows int) string {
	padding := strings.Repeat("\n ", rows+1)
	room := TextLimit - len(padding) - (len(lines) - 1)
	fitted := make([]string, len(lines))
	for i, line := range lines {
		fitted[i] = strings.ReplaceAll(line, "\n", " ")
		if line == "" {
			fitted[i] = " "
		}
	}
	if len(strings.Join(fitted, "")) > room {
		for i := range fitted {
			fitted[i] = text.Cut(fitted[i], room/len(fitted))
		}
	}
	return strings.Join(fitted, "\n") + padding
}
