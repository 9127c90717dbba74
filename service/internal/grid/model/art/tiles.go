package art

import (
	"image"
	"math"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

const tileSide = 512

// Tile is a material that repeats without a seam. Any grain runs from left to right.
type Tile struct {
	// Tint is the tile's average colour, which stands in for it on a board without the texture.
	Tint theme.RGB
	// surface gives the colour and the relief at u, v, each from 0 to 1.
	surface func(u, v float64) (theme.RGB, float64)
}

var (
	BlackLeather = Tile{theme.BlackLeather.Tint(), leather(0.5, 0.07)}
	BrownLeather = Tile{theme.BrownLeather.Tint(), leather(0.3, 0.16)}
	TanLeather   = Tile{theme.TanLeather.Tint(), leather(0.17, 0.09)}
	HexGrid      = Tile{theme.HexGrid.Tint(), hexGrid}
	Silver       = Tile{theme.Silver.Tint(), brushed}
	SciFi        = Tile{theme.SciFi.Tint(), panels}
	PaleWood     = Tile{theme.PaleWood.Tint(), wood{theme.Hex(0xecd4ac), theme.Hex(0xc8a070), 24, 3.6, 0.25, 0.05}.surface}
	OldWood      = Tile{theme.OldWood.Tint(), planks}
	GnarlyWood   = Tile{theme.GnarlyWood.Tint(), burl}
	Hickory      = Tile{theme.Hickory.Tint(), wood{theme.Hex(0xd8a468), theme.Hex(0x7c4420), 21, 4, 0.6, 0.11}.surface}
	Ebony        = Tile{theme.Ebony.Tint(), wood{theme.Hex(0x543a28), theme.Hex(0x16110f), 38, 2, 0.7, 0.22}.surface}
)

// PNG draws the tile, lit from the top left.
func (t Tile) PNG() []byte {
	const n = tileSide
	colours, relief := make([]theme.RGB, n*n), make([]float64, n*n)
	for i := range colours {
		colours[i], relief[i] = t.surface((float64(i%n)+0.5)/n, (float64(i/n)+0.5)/n)
	}
	var r, g, b float64
	for i, c := range colours {
		c = c.Scale(1 + relief[i] - relief[(i/n+n-1)%n*n+(i+n-1)%n])
		colours[i] = c
		r, g, b = r+float64(c.R), g+float64(c.G), b+float64(c.B)
	}
	gain := theme.RGB{R: t.Tint.R / float32(r/n/n), G: t.Tint.G / float32(g/n/n), B: t.Tint.B / float32(b/n/n)}
	img := image.NewNRGBA(image.Rect(0, 0, n, n))
	for i, c := range colours {
		img.SetNRGBA(i%n, i/n, pixel(theme.RGB{R: c.R * gain.R, G: c.G * gain.G, B: c.B * gain.B}, 1))
	}
	return encode(img)
}

// leather is pebbled hide with finer creases across it, and the mottling of age.
func leather(depth, mottling float64) func(u, v float64) (theme.RGB, float64) {
	return func(u, v float64) (theme.RGB, float64) {
		first, second := pebbles(u+0.005*waves(u, v, 31, 29), v+0.005*waves(u, v, 29, 31), 52)
		grain := ease(0, 0.42, second-first)
		crease := ease(0.07, 0, math.Abs(waves(u, v, 7, 13)))
		level := 1 + mottling*clouds(u, v, 4, 4)*0.7 + depth*(0.3*grain-0.12*crease)
		return grey(level), depth * (0.55*grain - 0.3*first - 0.2*crease)
	}
}

// wood is a flat-sawn board: the saw cuts the year rings into long arches.
type wood struct {
	early, late theme.RGB // the colours of spring and summer growth
	rings       float64   // to a tile; a whole number
	figure      float64   // how far the rings wander
	streaks     float64   // broad bands of heartwood
	pores       float64
}

func (w wood) surface(u, v float64) (theme.RGB, float64) {
	year := w.rings*v + w.figure*waves(u, v, 1, 3) + 0.45*waves(u, v, 3, 9) + 0.07*waves(u, v, 24, 48)
	ring := fraction(year)
	late := ease(0.25, 0.88, ring) * ease(1, 0.88, ring)
	band := ease(-0.7, 0.7, clouds(u, v+0.02*waves(u, v, 2, 3), 1, 7))
	pore := waves(u, v, 14, 230) + 0.6*waves(u, v, 5, 110)
	return w.early.Mix(w.late, late*(0.75-0.45*w.streaks)+band*w.streaks).Scale(1 + w.pores*pore*0.7), 0
}

// planks are weathered boards, split along the grain and nailed down.
func planks(u, v float64) (theme.RGB, float64) {
	const boards = 4
	shift, age := scatter(int(v*boards), 7)
	u += shift
	colour, _ := wood{theme.Hex(0xa08c70), theme.Hex(0x54442f), 30, 4, 0.35, 0.2}.surface(u, v+age)
	colour = colour.Mix(grey(0.5), 0.22+0.25*clouds(u, v, 2, 6)).Scale(0.88 + 0.24*age)
	x, y := math.Abs(fraction(u)-0.5), math.Abs(fraction(v*boards)-0.5)/boards
	gap := max(ease(0.12, 0.124, y), ease(0.004, 0.001, x))
	split := ease(0.07, 0, math.Abs(waves(u, v, 2, 37))) * ease(0.1, 0.5, waves(u, v, 4, 11))
	nail := ease(0.009, 0.005, length(x-0.025, y-0.065))
	hollow := max(gap, 0.8*split, 0.85*nail)
	return colour.Scale(1 - 0.62*hollow), -0.2 * hollow
}

// burl is wood whose grain swirls around knots.
func burl(u, v float64) (theme.RGB, float64) {
	x, y := u+0.035*clouds(u, v, 4, 5), v+0.035*clouds(u, v, 5, 4)
	knot, next := pebbles(x, y, 4)
	year := 8*knot*next/(0.25+next) + 1.5*waves(x, y, 3, 6)
	ring := math.Abs(fraction(year*1.6)-0.5) * 2
	eye, _ := pebbles(x, y, 19)
	dark := 0.22 + 0.34*ring*ring + 0.24*clouds(x, y, 3, 4) + 0.6*ease(0.16, 0.02, knot) + 0.4*ease(0.2, 0.04, eye)
	return theme.Hex(0xb8702f).Mix(theme.Hex(0x2c140a), dark).Scale(1 + 0.06*waves(x, y, 60, 140)), 0
}

func brushed(u, v float64) (theme.RGB, float64) {
	scratches := waves(u, v, 3, 251) + 0.7*waves(u, v, 11, 401) + 0.4*waves(u, v, 2, 67)
	sheen := math.Sin(2*math.Pi*u + 0.6*math.Sin(2*math.Pi*v))
	return grey(1 + 0.04*scratches + 0.085*sheen), 0
}

// hexGrid is dark plates with light between them.
func hexGrid(u, v float64) (theme.RGB, float64) {
	const across, down, tall = 7, 4, 1.7320508 // a pair of rows is √3 plates tall
	fromEdge := func(x, y float64) float64 {
		x, y = math.Abs(fraction(x)-0.5), math.Abs(fraction(y)-0.5)*tall
		return 0.5 - max(x, x/2+y*tall/2)
	}
	d := max(fromEdge(u*across, v*down), fromEdge(u*across+0.5, v*down+0.5))
	plate := theme.Hex(0x121c28).Scale(1 + 0.2*waves(u, v, 3, 3))
	return plate.Mix(theme.Hex(0x2c7ca8), 0.8*ease(0.028, 0.008, d)+0.16*ease(0.16, 0, d)), 0.5 * ease(0.03, 0.08, d)
}

// panels is a hull: plates of unequal size, riveted, some with vents or a lamp.
func panels(u, v float64) (theme.RGB, float64) {
	x, y, w, h, id := u, v, 1.0, 1.0, 1
	for range 4 {
		cut, _ := scatter(id, 3)
		cut = 0.36 + 0.28*cut
		at, size := &x, &w
		if h > w {
			at, size = &y, &h
		}
		if id *= 2; *at < *size*cut {
			*size *= cut
		} else {
			*at, *size, id = *at-*size*cut, *size*(1-cut), id+1
		}
	}
	x, y, w, h = x-w/2, y-h/2, w/2, h/2
	tone, _ := scatter(id, 11)
	plate := ease(-0.002, -0.008, max(roundedBox(x, y, w, h, 0), (math.Abs(x)+math.Abs(y)-w-h+0.02)*0.7))
	rivet := ease(0.007, 0.003, length(math.Abs(x)-w+0.028, math.Abs(y)-h+0.028))
	colour := theme.Hex(0x58646f).Scale((0.82 + 0.36*tone + 0.035*waves(u, v, 6, 200)) * (0.25 + 0.75*plate))
	relief := 0.5*plate + 0.5*rivet
	inset := ease(0.002, -0.002, roundedBox(x, y, w-0.048, h-0.048, 0.008))
	switch id % 4 {
	case 0:
		slot := inset * ease(0.3, 0.15, math.Abs(fraction(y*48)-0.5))
		return colour.Scale(1 - 0.7*slot), relief - 0.2*slot
	case 1:
		lamp := roundedBox(x, y, w-0.045, 0.006, 0.006)
		return colour.Mix(theme.Hex(0x50c8ff), ease(0.002, -0.002, lamp)+0.3*ease(0.025, 0, lamp)), relief
	case 2:
		return colour.Scale(1 - 0.14*inset), relief - 0.35*inset
	}
	return colour, relief
}
