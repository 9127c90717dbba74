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
	prims := make([]Prim, 0, 5+DiscLines)
	add := func(name string, width, height, z float32, f Face) *Prim {
		p := Prim{Name: name}
		p.place(Cylinder, Vector{width, width, height}, Vector{Z: z}, upright)
		p.cover(f)
		prims = append(prims, p)
		return &prims[len(prims)-1]
	}
	add("disc", 0.2, 0.03, 0, painted(theme.Black.Solid()))
	add("bezel", 0.096, minSide, 0.014, painted(theme.Gold.Solid()))
	glass := painted(theme.Hex(0x2c88b8))
	glass.Alpha = 0.45
	add(Lens, 0.082, 0.016, 0.02, glass)
	add("iris", 0.078, minSide, 0.016, painted(theme.Hex(0x206088)))

	lines := d.Lines[:min(len(d.Lines), DiscLines)]
	const z = 0.018
	pupil := add("pupil", 0.04, minSide, z, painted(art.Keyline))
	pupil.Text, pupil.TextColour = raised(d.Heading[:], len(lines)), inkOr(d.HeadingColour, theme.Yellow)
	for i := range DiscLines {
		p := add("line"+strconv.Itoa(i+1), minSide, minSide, z, unseen)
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
