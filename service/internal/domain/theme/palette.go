package theme

import "slices"

// shades holds each colour as a solid thing and as lettering, in the order of Colours.
var shades = [...]struct{ solid, ink RGB }{
	{Hex(0xc01622), Hex(0xff4040)},
	{Hex(0x14803c), Hex(0x50e070)},
	{Hex(0x1c42b4), Hex(0x6090ff)},
	{Hex(0x10a0cc), Hex(0x40e8ff)},
	{Hex(0xc4168c), Hex(0xff50e0)},
	{Hex(0xfcec28), Hex(0xffff00)},
	{Hex(0xf896b8), Hex(0xffa8cc)},
	{Hex(0xa85830), Hex(0xe89058)},
	{Hex(0xd0a038), Hex(0xf4cc68)},
	{Hex(0xf4f0e6), Hex(0xffffff)},
	{Hex(0x17171b), Hex(0x000000)},
}

// Index is the colour's place in Colours.
func (c Colour) Index() int { return max(slices.Index(Colours, c), 0) }

// Solid is the colour of a checker or a lining.
func (c Colour) Solid() RGB { return shades[c.Index()].solid }

// Ink is the colour as lettering or floating text.
func (c Colour) Ink() RGB { return shades[c.Index()].ink }

// finish is a material's average colour, and the two inlays that suit it as points.
type finish struct{ tint, light, dark RGB }

// finishes is in the order of Materials.
var finishes = [...]finish{
	{Hex(0x242326), Hex(0xe0d2b0), Hex(0x94703c)},
	{Hex(0x583420), Hex(0xd4b484), Hex(0x24140c)},
	{Hex(0xac7846), Hex(0xe4cc9c), Hex(0x5c2418)},
	{Hex(0x182838), Hex(0x8ca4bc), Hex(0x34608c)},
	{Hex(0xb8bcc2), Hex(0xfcfcfc), Hex(0x505864)},
	{Hex(0x48545f), Hex(0xb4c4d4), Hex(0x10161e)},
	{Hex(0xe0c498), Hex(0xb88048), Hex(0x4c3020)},
	{Hex(0x756552), Hex(0xd0c4a8), Hex(0x30261e)},
	{Hex(0x5c341c), Hex(0xe0c490), Hex(0x20120c)},
	{Hex(0xae7846), Hex(0xecd8ac), Hex(0x442414)},
	{Hex(0x241b17), Hex(0xc4ac80), Hex(0x7c4c2c)},
}

func (m Material) finish() *finish { return &finishes[max(slices.Index(Materials, m), 0)] }

// Tint is the material's average colour, which stands in for it where there is no texture.
func (m Material) Tint() RGB { return m.finish().tint }

// Alike reports whether one colour could be lost against the other.
func Alike(a, b RGB) bool {
	r, g, bl := a.R-b.R, a.G-b.G, a.B-b.B
	return 3*r*r+4*g*g+2*bl*bl < 0.2
}

// Points gives the colours of the odd and the even points. The even ones match
// the lining, unless that would hide a checker or vanish into the board.
func (d Dress) Points() (odd, even RGB) {
	f := d.Board.finish()
	lining := d.Lining.Solid()
	for _, c := range [...]RGB{d.Player[0].Solid(), d.Player[1].Solid(), f.tint, f.light} {
		if Alike(lining, c) {
			return f.light, f.dark
		}
	}
	return f.light, lining.Scale(0.82)
}

// Felt is the colour of the trays' felt: a deeper shade when a player has the same colour.
func (d Dress) Felt() RGB {
	felt := d.Lining.Solid()
	if Alike(felt, d.Player[0].Solid()) || Alike(felt, d.Player[1].Solid()) {
		return felt.Scale(0.52)
	}
	return felt.Scale(0.85)
}
