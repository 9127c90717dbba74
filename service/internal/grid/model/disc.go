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
// The heading and each line have a prim to themselves, unseen in the pupil.
// They share one centre and one height, so their texts start from the same spot,
// and blank lines raise each to its row however far away the camera is.
func (d Disc) Prims() []Prim {
	prims := make([]Prim, 0, 5+DiscLines)
	add := func(name string, shape Shape, width, foot, top float32, f Face) *Prim {
		p := Prim{Name: name}
		p.place(shape, Vector{width, width, top - foot}, Vector{Z: (foot + top) / 2}, upright)
		p.cover(f)
		prims = append(prims, p)
		return &prims[len(prims)-1]
	}
	// The root is not rounded, since its centre would have to move. What is rounded reaches deep
	// into it, to have the height for that, and the pupil is the root seen through the rings.
	add("disc", Cylinder, 0.2, -0.015, 0.015, painted(theme.Black.Solid()))
	add("bezel", Ring, 0.096, -0.013, 0.019, painted(theme.Gold.Solid())).round()
	glass := painted(theme.Hex(0x2c88b8))
	glass.Alpha = 0.45
	add(Lens, Cylinder, 0.082, -0.009, 0.028, glass).round()
	iris := add("iris", Ring, 0.078, -0.011, 0.021, painted(theme.Hex(0x206088)))
	iris.Faces[2] = painted(art.Keyline)
	iris.round()

	lines := d.Lines[:min(len(d.Lines), DiscLines)]
	addText := func(name string) *Prim { return add(name, Cylinder, minSide, 0.013, 0.013+minSide, unseen) }
	pupil := addText("pupil")
	pupil.Text, pupil.TextColour = raised(d.Heading[:], len(lines)), inkOr(d.HeadingColour, theme.Yellow)
	for i := range DiscLines {
		p := addText("line" + strconv.Itoa(i+1))
		p.TextColour = inkOr(d.LineColour, theme.White)
		if i < len(lines) {
			p.Text = raised(lines[i:i+1], len(lines)-1-i)
		}
	}
	return prims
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
