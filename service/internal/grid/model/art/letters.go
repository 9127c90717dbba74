package art

import "math"

// The letters are capitals one unit tall, drawn with an oval nib: broad when it
// moves up or down and fine when it moves sideways. Only those in use exist.

// stroke is a line through points given as x, y, x, y...
type stroke struct {
	through []float64
	breadth float64 // half the nib's width
}

const (
	broad = 0.092
	fine  = 0.034
)

type glyph struct {
	width   float64
	strokes []stroke
}

func stem(through ...float64) stroke { return stroke{through, broad} }
func hair(through ...float64) stroke { return stroke{through, fine * 1.15} }
func serif(x, y float64) stroke      { return hair(x-0.15, y, x+0.15, y) }

// bowl is an arc of an ellipse, between two angles in degrees.
func bowl(x, y, rx, ry, from, to float64) stroke {
	const steps = 20
	s := stroke{breadth: broad}
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		s.through = append(s.through, x+rx*cos, y+ry*sin)
	}
	return s
}

func letter(width float64, strokes ...stroke) glyph { return glyph{width, strokes} }

var glyphs = map[rune]glyph{
	'A': letter(1.0, hair(.12, 0, .48, 1), stem(.5, .98, .86, 0), hair(.25, .33, .72, .33), serif(.12, 0), serif(.86, 0)),
	'D': letter(.98, stem(.16, 0, .16, 1), hair(0, 0, .4, 0), hair(0, 1, .4, 1), bowl(.4, .5, .48, .5, -90, 90)),
	'E': letter(.76, stem(.16, 0, .16, 1), hair(0, 1, .68, 1, .7, .8), hair(0, 0, .7, 0, .74, .22), hair(.16, .52, .56, .52)),
	'G': letter(1.02, bowl(.55, .5, .46, .51, 44, 312), stem(.86, .12, .86, .42), serif(.85, .43), hair(.9, .98, .9, .74)),
	'H': letter(1.02, stem(.16, 0, .16, 1), stem(.86, 0, .86, 1), hair(.16, .52, .86, .52),
		serif(.16, 0), serif(.16, 1), serif(.86, 0), serif(.86, 1)),
	'I': letter(.34, stem(.17, 0, .17, 1), serif(.17, 0), serif(.17, 1)),
	'L': letter(.72, stem(.16, 0, .16, 1), serif(.16, 1), hair(0, 0, .68, 0, .73, .24)),
	'M': letter(1.24, hair(.14, 0, .15, 1), stem(.2, 1, .58, .04), hair(.6, 0, 1.03, 1), stem(1.07, 1, 1.08, 0),
		serif(.14, 0), serif(1.08, 0), hair(0, 1, .2, 1), hair(1.05, 1, 1.23, 1)),
	'N': letter(1.02, hair(.14, 0, .14, 1), stem(.19, 1, .83, .03), hair(.88, 0, .88, 1),
		serif(.14, 0), serif(.88, 1), hair(0, 1, .19, 1)),
	'O': letter(1.04, bowl(.52, .5, .43, .51, 0, 180), bowl(.52, .5, .43, .51, 180, 360)),
	'P': letter(.78, stem(.16, 0, .16, 1), serif(.16, 0), hair(0, 1, .38, 1), bowl(.38, .72, .31, .28, -90, 90), hair(.16, .44, .38, .44)),
	'Q': letter(1.04, bowl(.52, .5, .43, .51, 0, 180), bowl(.52, .5, .43, .51, 180, 360), bowl(.95, .2, .44, .4, 182, 275)),
	'S': letter(.7, bowl(.35, .76, .25, .25, 25, 240), stem(.225, .543, .48, .475), bowl(.35, .25, .27, .26, 61, -160),
		hair(.6, .98, .6, .76), hair(.06, .02, .06, .26)),
	'T': letter(.86, stem(.43, 0, .43, 1), serif(.43, 0), hair(0, .78, .03, 1, .83, 1, .86, .78)),
	'U': letter(1.0, stem(.16, 1, .16, .36), bowl(.5, .36, .34, .37, 180, 290), hair(.6, .01, .74, .07, .83, .2, .86, .36, .86, 1),
		serif(.16, 1), serif(.86, 1)),
	'W': letter(1.44, stem(.14, 1, .42, .03), hair(.44, 0, .72, .96), stem(.73, .96, 1, .03), hair(1.02, 0, 1.32, 1),
		serif(.14, 1), serif(1.31, 1)),
	'0': letter(.72, bowl(.36, .5, .27, .51, 0, 360)),
	'1': letter(.56, stem(.3, 0, .3, 1), hair(.06, .82, .28, 1), hair(.06, 0, .54, 0)),
	'2': letter(.7, bowl(.34, .73, .25, .27, 165, -35), stem(.545, .575, .1, .03), hair(.06, 0, .62, 0, .66, .2), hair(.08, .04, .62, .04)),
	'3': letter(.68, bowl(.32, .77, .23, .23, 155, -90), bowl(.32, .27, .27, .28, 90, -155)),
	'4': letter(.74, stem(.52, 0, .52, 1), hair(.48, 1, .02, .3, .72, .3), serif(.52, 0)),
	'5': letter(.68, hair(.58, 1, .14, 1, .1, .54), hair(.16, .95, .56, .95), bowl(.31, .31, .28, .32, 135, -150)),
	'6': letter(.72, bowl(.36, .31, .27, .32, 0, 360), bowl(.5, .38, .41, .62, 80, 185)),
	'7': letter(.68, hair(.03, .8, .06, 1, .62, 1), hair(.08, .96, .6, .96), stem(.6, .98, .24, 0)),
	'8': letter(.7, bowl(.35, .77, .22, .23, 0, 360), bowl(.35, .27, .26, .28, 0, 360)),
	'9': letter(.72, bowl(.36, .69, .27, .32, 0, 360), bowl(.22, .62, .41, .62, -100, 5)),
}

// lettering is a word set about its middle.
type lettering struct {
	glyphs           []glyph
	height, tracking float64
	width            float64 // in letter heights
}

func write(word string, height, tracking float64) lettering {
	l := lettering{height: height, tracking: tracking, width: -tracking}
	for _, r := range word {
		l.glyphs = append(l.glyphs, glyphs[r])
		l.width += glyphs[r].width + tracking
	}
	return l
}

// distance is the signed distance to the nearest stroke.
func (l lettering) distance(x, y float64) float64 {
	const near = 0.3
	x, y = x/l.height+l.width/2, y/l.height+0.5
	nearest := near
	for _, g := range l.glyphs {
		if x > -near && x < g.width+near && math.Abs(y-0.5) < 0.5+near {
			for _, s := range g.strokes {
				nearest = min(nearest, s.distance(x, y))
			}
		}
		x -= g.width + l.tracking
	}
	return nearest * l.height
}

// distance measures in a space squeezed until the nib is round, then undoes the squeeze.
func (s stroke) distance(x, y float64) float64 {
	squeeze := fine / s.breadth
	bestX, bestY := 1.0, 1.0
	for p := s.through; len(p) >= 4; p = p[2:] {
		px, py := (x-p[0])*squeeze, y-p[1]
		dx, dy := (p[2]-p[0])*squeeze, p[3]-p[1]
		along := clamp((px*dx + py*dy) / (dx*dx + dy*dy))
		if px, py = px-along*dx, py-along*dy; px*px+py*py < bestX*bestX+bestY*bestY {
			bestX, bestY = px, py
		}
	}
	d := length(bestX, bestY)
	if d == 0 {
		return -fine
	}
	return (d - fine) * d / length(bestX*squeeze, bestY)
}
