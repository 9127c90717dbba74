package look

import (
	"math"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/look/art"
)

// Above this checker width in centimetres, text held aloft would be too far off for viewers to draw.
const largestWithTextAloft = 30

// shapeCase shapes the base, the frame around it, the bar and the buttons.
func (b *Board) shapeCase(prims []Prim, l layout) {
	base := &prims[primBase]
	base.place(Box, l.size(art.LiningWidth, art.LiningDepth, 0), Vector{}, upright)
	base.Size.Z = baseThickness
	base.cover(painted(b.Dress.lining()))
	base.Faces[0] = pictured(art.Lining, b.Dress.lining())
	if b.Worn {
		base.Position.X = boardDepth/2*l.unit + wornGap
		base.Rotation = Rotation{Z: -quarterTurn.Z, S: quarterTurn.S}
	}

	frame := b.Dress.Frame.finish()
	// Each beam ends at a height of its own, above and below, so that no two faces meet.
	beam := func(p *Prim, length, width, x, y, rise, foot float32, r Rotation) {
		top := l.at(x, y, rise)
		p.place(Box, l.size(length, width, 0), Vector{top.X, top.Y, (top.Z + foot) / 2}, r)
		p.Size.Z = top.Z - foot
		b.veneer(p, frame, l)
	}
	for seat := range 2 {
		s := side(seat)
		beam(&prims[primRails+seat], boardWidth, railWidth, 0, s*railY, railRise, -0.6*baseThickness, facing[seat])
		beam(&prims[primEnds+seat], 2*railY, endWidth-2*layer, s*((boardWidth-endWidth)/2-layer), 0,
			railRise-2*layer, -0.55*baseThickness, quarterTurn)

		buttons := &prims[primButtons+seat]
		l.sheet(buttons, art.StripWidth, art.StripDepth, 0, s*railY, railRise+layer, facing[seat])
		if b.Dress.Title == Black {
			buttons.decal(pictured(art.PaleStrip, white).blended())
		} else {
			buttons.decal(pictured(art.DarkStrip, b.Dress.Title.Ink()).blended())
		}
		buttons.Faces[0].Bright = true
	}

	// Viewers raise floating text by 0.6 of a prim's Z size, however it is turned.
	// With its Z along the board, the bar holds the text clear of the game.
	bar := &prims[primBar]
	height := barRise + l.surface/l.unit
	bar.place(Box, l.size(art.BarWidth, height, 2*railY), l.at(0, 0, barRise-height/2), onEdge)
	b.veneer(bar, frame, l)
	speaker, text := bar, cut(b.Text, TextLimit)
	if b.Size() > largestWithTextAloft {
		speaker, text = base, lifted(text)
	}
	speaker.Text, speaker.TextColour = text, b.Dress.Text.Ink()
}

// lifted puts blank rows under a text, as far as there is room. They raise it on the screen,
// clear of the field for someone who stands at the rail.
func lifted(text string) string {
	const blank, most = "\n ", 10
	if text == "" {
		return ""
	}
	return text + strings.Repeat(blank, min(most, (TextLimit-len(text))/len(blank)))
}

// shapeField shapes the playing surface and the two sheets of points above it.
// One picture serves both: mirrored, the odd points fall on the even ones.
func (b *Board) shapeField(prims []Prim, l layout) {
	surface := &prims[primSurface]
	surface.place(Box, l.size(art.FieldWidth, art.FieldDepth+0.1, 0), Vector{Z: (l.surface + 0.002) / 2}, upright)
	surface.Size.Z = l.surface - 0.002
	b.veneer(surface, b.Dress.Board.finish(), l)

	odd, even := b.Dress.points()
	for i, tint := range [2]RGB{odd, even} {
		p := &prims[primPoints+i]
		l.sheet(p, art.FieldWidth, art.FieldDepth, 0, 0, float32(i+1)*layer, upright)
		p.decal(pictured(art.Points, tint).blended())
	}
	prims[primPoints+1].Faces[0].Repeats[0] *= -1
}

// veneer covers a box in a material, at one scale on every face and with the grain running lengthwise.
func (b *Board) veneer(p *Prim, f *finish, l layout) {
	if !b.Art.Has(f.texture) {
		p.cover(painted(f.tile.Tint))
		return
	}
	span := f.span * l.unit
	x, y, z := p.Size.X/span, p.Size.Y/span, p.Size.Z/span
	for i, r := range [6][2]float32{{x, y}, {x, z}, {y, z}, {x, z}, {y, z}, {x, y}} {
		p.Faces[i] = Face{Texture: f.texture, Repeats: r, Colour: white, Alpha: 1}
		if r[1] > r[0] {
			p.Faces[i].Repeats, p.Faces[i].Rotation = [2]float32{r[1], r[0]}, math.Pi/2
		}
	}
}
