package look

import (
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/look/art"
)

// shades holds each colour as a solid thing and as lettering, in the order of Colours.
var shades = [...]struct{ solid, ink RGB }{
	{art.Hex(0xc01622), art.Hex(0xff4040)},
	{art.Hex(0x14803c), art.Hex(0x50e070)},
	{art.Hex(0x1c42b4), art.Hex(0x6090ff)},
	{art.Hex(0x10a0cc), art.Hex(0x40e8ff)},
	{art.Hex(0xc4168c), art.Hex(0xff50e0)},
	{art.Hex(0xfcec28), art.Hex(0xffff00)},
	{art.Hex(0xf896b8), art.Hex(0xffa8cc)},
	{art.Hex(0xa85830), art.Hex(0xe89058)},
	{art.Hex(0xd0a038), art.Hex(0xf4cc68)},
	{art.Hex(0xf4f0e6), art.Hex(0xffffff)},
	{art.Hex(0x17171b), art.Hex(0x000000)},
}

func (c Colour) index() int { return max(slices.Index(Colours, c), 0) }

// Solid is the colour of a checker or a lining.
func (c Colour) Solid() RGB { return shades[c.index()].solid }

// Ink is the colour as lettering or floating text.
func (c Colour) Ink() RGB { return shades[c.index()].ink }

// finish is a material's picture and the two inlays that suit it as points.
type finish struct {
	texture     string
	tile        art.Tile
	span        float32 // checker widths to one repeat
	light, dark RGB
}

// finishes is in the order of Materials.
var finishes = [...]finish{
	{"gg-black-leather", art.BlackLeather, 4.5, art.Hex(0xe0d2b0), art.Hex(0x94703c)},
	{"gg-brown-leather", art.BrownLeather, 4.5, art.Hex(0xd4b484), art.Hex(0x24140c)},
	{"gg-tan-leather", art.TanLeather, 4.5, art.Hex(0xe4cc9c), art.Hex(0x5c2418)},
	{"gg-hex-grid", art.HexGrid, 5, art.Hex(0x8ca4bc), art.Hex(0x34608c)},
	{"gg-silver", art.Silver, 7, art.Hex(0xfcfcfc), art.Hex(0x505864)},
	{"gg-scifi", art.SciFi, 5, art.Hex(0xb4c4d4), art.Hex(0x10161e)},
	{"gg-pale-wood", art.PaleWood, 9, art.Hex(0xb88048), art.Hex(0x4c3020)},
	{"gg-old-wood", art.OldWood, 9, art.Hex(0xd0c4a8), art.Hex(0x30261e)},
	{"gg-gnarly-wood", art.GnarlyWood, 7, art.Hex(0xe0c490), art.Hex(0x20120c)},
	{"gg-hickory", art.Hickory, 9, art.Hex(0xecd8ac), art.Hex(0x442414)},
	{"gg-ebony", art.Ebony, 9, art.Hex(0xc4ac80), art.Hex(0x7c4c2c)},
}

func (m Material) finish() *finish { return &finishes[max(slices.Index(Materials, m), 0)] }

// alike reports whether one colour could be lost against the other.
func alike(a, b RGB) bool {
	r, g, bl := a.R-b.R, a.G-b.G, a.B-b.B
	return 3*r*r+4*g*g+2*bl*bl < 0.2
}

// points gives the colours of the odd and the even points. The even ones match
// the lining, unless that would hide a checker or vanish into the board.
func (d Dress) points() (odd, even RGB) {
	f := d.Board.finish()
	lining := d.Lining.Solid()
	for _, c := range [...]RGB{d.Player[0].Solid(), d.Player[1].Solid(), f.tile.Tint, f.light} {
		if alike(lining, c) {
			return f.light, f.dark
		}
	}
	return f.light, lining.Scale(0.82)
}

// lining is the colour of the trays' felt: a deeper shade when a player has the same colour.
func (d Dress) lining() RGB {
	felt := d.Lining.Solid()
	if alike(felt, d.Player[0].Solid()) || alike(felt, d.Player[1].Solid()) {
		return felt.Scale(0.52)
	}
	return felt.Scale(0.85)
}

// edge is the colour of a checker's side: its own, unless that would be lost against what it lies on.
func edge(own, ground RGB) RGB {
	switch {
	case !alike(own, ground):
		return own
	case alike(pewter, ground):
		return art.Keyline
	}
	return pewter
}

var pewter = art.Hex(0x8c8880)
