package model

import (
	"math"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// Above this checker width in centimetres, text held aloft would be too far off for viewers to draw.
const largestWithTextAloft = 30

func (b *Board) shapeBase(p *Prim, l layout) {
	p.place(Box, l.size(art.LiningWidth, art.LiningDepth, 0), Vector{}, upright)
	p.Size.Z = baseThickness
	lining := b.Dress.Felt()
	p.cover(painted(lining))
	p.Faces[0] = pictured(art.Lining, lining)
	if b.Worn {
		p.Position.X = boardDepth/2*l.unit + wornGap
		p.Rotation = Rotation{Z: -quarterTurn.Z, S: quarterTurn.S}
	}
	if b.textPrim() == primBase {
		p.Text, p.TextColour = lifted(text.Cut(b.Text, TextLimit)), b.Dress.Text.Ink()
	}
}

func (b *Board) shapeRail(p *Prim, l layout, seat int) {
	top := l.at(0, side(seat)*railY, railRise)
	b.beam(p, l, l.size(theme.BoardWidth, railWidth, 0), top, -0.6*baseThickness, facing[seat])
}

func (b *Board) shapeEnd(p *Prim, l layout, i int) {
	top := l.at(side(i)*((theme.BoardWidth-endWidth)/2-layer), 0, railRise-2*layer)
	b.beam(p, l, l.size(2*railY, endWidth-2*layer, 0), top, -0.55*baseThickness, quarterTurn)
}

// beam shapes a part of the frame. Each ends at a height of its own, above and below, so that no two faces meet.
func (b *Board) beam(p *Prim, l layout, size, top Vector, foot float32, r Rotation) {
	size.Z = top.Z - foot
	p.place(Box, size, Vector{top.X, top.Y, (top.Z + foot) / 2}, r)
	b.veneer(p, veneerOf(b.Dress.Frame), l)
}

func (b *Board) shapeButtons(p *Prim, l layout, seat int) {
	l.sheet(p, art.StripWidth, art.StripDepth, 0, side(seat)*railY, railRise+layer, facing[seat])
	if b.Dress.Title == theme.Black {
		p.decal(pictured(art.PaleStrip, white).blended())
	} else {
		p.decal(pictured(art.DarkStrip, b.Dress.Title.Ink()).blended())
	}
	p.Faces[0].Bright = true
}

// shapeBar lays the bar with its Z along the board. Viewers raise floating text by 0.6 of a
// prim's Z size, however it is turned, so the bar holds the text clear of the game.
func (b *Board) shapeBar(p *Prim, l layout) {
	height := barRise + l.surface/l.unit
	p.place(Box, l.size(art.BarWidth, height, 2*railY), l.at(0, 0, barRise-height/2), onEdge)
	b.veneer(p, veneerOf(b.Dress.Frame), l)
	if b.textPrim() == primBar {
		p.Text, p.TextColour = text.Cut(b.Text, TextLimit), b.Dress.Text.Ink()
	}
}

// textPrim is the one that carries the floating text.
func (b *Board) textPrim() int {
	if b.Size() > largestWithTextAloft {
		return primBase
	}
	return primBar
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

func (b *Board) shapeSurface(p *Prim, l layout) {
	p.place(Box, l.size(art.FieldWidth, art.FieldDepth+0.1, 0), Vector{Z: (l.surface + 0.002) / 2}, upright)
	p.Size.Z = l.surface - 0.002
	b.veneer(p, veneerOf(b.Dress.Board), l)
}

// shapePoints shapes the sheet of odd points, 0, or of even ones, 1. One picture serves both:
// mirrored, the odd points fall on the even ones.
func (b *Board) shapePoints(p *Prim, l layout, sheet int) {
	odd, even := b.Dress.Points()
	l.sheet(p, art.FieldWidth, art.FieldDepth, 0, 0, float32(sheet+1)*layer, upright)
	p.decal(pictured(art.Points, [2]theme.RGB{odd, even}[sheet]).blended())
	p.Faces[0].Repeats[0] *= -side(sheet)
}

// veneer covers a box in a material, at one scale on every face and with the grain running lengthwise.
func (b *Board) veneer(p *Prim, f *veneer, l layout) {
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
