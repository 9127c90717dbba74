package art

import (
	"image"
	"math"
	"strconv"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

var (
	ivory = theme.Hex(0xf8f3e4)
	soot  = theme.Hex(0x121012)
	paper = grey(1)
	shade = grey(0)
)

// Atlas draws the one required texture as a PNG, with a checker in each of eleven colours.
func Atlas(checkers []theme.RGB) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, AtlasSide, AtlasSide))
	paint(img, Points, FieldWidth, FieldDepth, points)
	paint(img, DarkStrip, StripWidth, StripDepth, strip(soot, paper))
	paint(img, PaleStrip, StripWidth, StripDepth, strip(ivory, soot))
	paint(img, PointMarker, MarkerLength, MarkerWidth, pointMarker)
	paint(img, TrayMarker, MarkerLength, MarkerWidth, trayMarker)
	paint(img, Lining, LiningWidth, LiningDepth, lining)
	paint(img, CupWall, 4.4, 1.5, cupWall)
	paint(img, CupMouth, 2, 2, cupMouth)
	paint(img, CheckerEdge, 2, 2, checkerEdge)
	for n, colour := range checkers {
		paint(img, Checker(n, false), 2, 2, checker(colour, false))
		paint(img, Checker(n, true), 2, 2, checker(colour, true))
	}
	for n := FewestCounted; n <= 15; n++ {
		paint(img, Count(n, false), 2, 2, count(n, paper, soot))
		paint(img, Count(n, true), 2, 2, count(n, soot, Rim))
	}
	for value := 1; value <= 6; value++ {
		paint(img, Die(value), 2, 2, die(value))
	}
	for doubles := range 7 {
		paint(img, Cube(doubles), 2, 2, cube(1<<doubles))
	}
	return encode(img)
}

// spike is the distance to a point's long sides, from along its middle line and across it.
func spike(along, across float64) float64 {
	const halfBase = pitch/2 - 0.025
	return max(math.Abs(across)-halfBase*(1-along/pointLength), along-pointLength)
}

// points draws every other point as an inlay, and the shadow of the frame and the bar.
func points(b *brush) {
	along := FieldDepth/2 - math.Abs(b.y)
	fromWall := min(along, math.Abs(b.x)-BarWidth/2)
	column := ColumnAt(b.x)
	if (column%2 == 0) == (b.y < 0) {
		across := b.x - ColumnX(column)
		d := spike(along, across)
		b.wash(shade, 0.55*b.inside(d-0.022))
		inlay := 0.9 + 0.1*ease(0, 3.5, along) + 0.035*noise(b.x*22, b.y*1.5, 512, 512)
		b.fill(d, grey(inlay*0.98))
		b.wash(shade, 0.3*b.inside(math.Abs(d+0.075)-0.007))
		b.wash(paper, 0.8*b.inside(lozenge(across, along-pointLength-0.24, 0.05, 0.13)))
	}
	b.wash(shade, 0.26*ease(0.4, -0.05, fromWall))
	b.wash(shade, 0.5*ease(0.07, 0.03, FieldWidth/2-math.Abs(b.x)))
}

// strip draws the title and the buttons on plates, which keeps them legible on any frame.
func strip(plate, ink theme.RGB) func(*brush) {
	const titleX, height = -3.62, 0.33
	title := write("GLOWGAMMON", 0.3, 0.3)
	var labels [len(Buttons)]lettering
	for i, button := range Buttons {
		labels[i] = write(button.Label, 0.255, 0.13)
	}
	plaque := func(b *brush, x, halfWidth float64, label lettering) {
		d := roundedBox(b.x-x, b.y, halfWidth, height, 0.1)
		if d > 0.08 {
			return
		}
		b.wash(shade, 0.5*ease(0.07, 0, d))
		b.fill(d, plate.Mix(grey(0.5), 0.14*ease(-0.2, height, b.y)))
		b.outline(d+0.03, 0.02, ink.Mix(plate, 0.35-0.8*b.y))
		b.fill(label.distance(b.x-x, b.y), ink.Mix(plate, 0.04-0.6*b.y))
	}
	return func(b *brush) {
		plaque(b, titleX, 2.72, title)
		b.fill(lozenge(math.Abs(b.x-titleX)-2.34, b.y, 0.14, 0.06), ink)
		for i, button := range Buttons {
			plaque(b, button.X, button.Width/2-0.07, labels[i])
		}
	}
}

// pointMarker lights a point's whole lane, and ends in a gem that shows beyond a full stack.
func pointMarker(b *brush) {
	along := b.x + MarkerLength/2
	lane := roundedBox(b.x, b.y, MarkerLength/2, MarkerWidth/2, 0.3)
	d := min(math.Abs(lane+0.06)-0.035, spike(along, b.y)+0.02, lozenge(along-5.36, b.y, 0.3, 0.27))
	b.fill(d-0.028, soot)
	b.fill(d, paper)
}

// trayMarker is a plate with chevrons that point off the board.
func trayMarker(b *brush) {
	d := roundedBox(b.x, b.y, MarkerLength/2, MarkerWidth/2, 0.16)
	b.fill(d, soot)
	b.fill(d+0.035, paper)
	chevron := math.Abs(fraction((b.x-math.Abs(b.y))/0.8)-0.5)*0.8 - 0.09
	b.fill(max(chevron, d+0.2), grey(0.35))
}

// lining is felt, shaded where it meets the walls. Only its two ends show.
func lining(b *brush) {
	fromWall := min(8-math.Abs(b.x), math.Abs(b.x)-FieldWidth/2, FieldDepth/2-math.Abs(b.y))
	b.wash(grey((0.6+0.38*ease(-0.1, 0.45, fromWall))*(1+0.04*noise(b.x*14, b.y*7, 512, 512))), 1)
}

// cupWall is stitched leather between a lip and a foot.
func cupWall(b *brush) {
	y := math.Abs(b.y)
	b.wash(grey(0.8+0.08*b.y+0.04*noise(b.x*30, b.y*20, 132, 512)), 1)
	b.fill(0.6-y, grey(0.96))
	b.outline(y-0.6, 0.035, grey(0.3))
	b.fill(roundedBox((fraction(b.x/0.2)-0.5)*0.2, y-0.48, 0.06, 0.016, 0.016), paper)
}

// cupMouth makes a solid cylinder look hollow: a hollow one would cost far more land impact.
func cupMouth(b *brush) {
	r := length(b.x, b.y)
	b.wash(Rim.Scale(1-1.6*math.Abs(r-0.91)), 1)
	b.fill(r-0.82, grey(0.04+0.3*ease(0.3, 1.25, length(b.x+0.12, b.y+0.3))))
	b.outline(r-0.82, 0.03, soot)
}

// checkerEdge darkens towards both faces, so that checkers side by side can be counted.
func checkerEdge(b *brush) {
	b.wash(grey(0.95-0.6*ease(0.55, 1, math.Abs(b.y))), 1)
}

// checker is a dished face of marbled resin, set in a metal rim with a dark line outside it.
func checker(body theme.RGB, lit bool) func(*brush) {
	return func(b *brush) {
		r := length(b.x, b.y)
		lean := (0.8*b.y - 0.6*b.x) / max(r, 0.01) // towards the light, from -1 to 1
		swirl := noise(b.x*1.6+1.4*noise(b.x*2+7, b.y*2, 64, 64), b.y*3.5+b.x*2, 64, 64)
		slope := 0.9*ease(0.7, 0.86, r) - 0.9*ease(0.1, 0.56, r)*ease(0.64, 0.56, r)
		light := slope*lean + 0.35*swirl
		b.wash(body, 1)
		b.wash(paper, 0.15*light)
		b.wash(shade, -0.2*light)
		b.wash(shade, 0.3*b.inside(math.Abs(r-0.62)-0.012))
		b.wash(paper, 0.22*b.inside(math.Abs(r-0.655)-0.01))
		if lit {
			b.fill(0.6-r, Keyline)
			b.fill(0.64-r, Light)
		} else {
			b.wash(shade, 0.45*b.inside(0.845-r))
			b.fill(0.87-r, Rim.Scale(0.86+0.2*lean*lean))
		}
		b.fill(0.955-r, Keyline)
	}
}

func count(checkers int, body, ink theme.RGB) func(*brush) {
	number := write(strconv.Itoa(checkers), 0.86, 0.04)
	return func(b *brush) {
		r := length(b.x, b.y)
		b.wash(body, 1)
		b.fill(number.distance(b.x, b.y)-0.035, ink)
		if checkers == 6 || checkers == 9 { // the opponent sees them upside down
			b.fill(roundedBox(b.x, b.y+0.65, 0.28, 0.045, 0.04), ink)
		}
		b.fill(0.87-r, Rim)
		b.fill(0.955-r, Keyline)
	}
}

// block is a face of ivory that seems rounded at its edges.
func block(b *brush) {
	b.wash(ivory.Scale(1-0.3*ease(-0.2, 0.1, roundedBox(b.x, b.y, 1, 1, 0.4))), 1)
}

func die(value int) func(*brush) {
	const out = 0.5
	// Each spot stands for itself and for the one opposite.
	spots := [][2]float64{{out, out}, {out, -out}, {out, 0}}[:value/2]
	if value%2 == 1 {
		spots = append(spots, [2]float64{})
	}
	return func(b *brush) {
		block(b)
		for _, spot := range spots {
			for _, sign := range [2]float64{1, -1} {
				x, y := b.x-sign*spot[0], b.y-sign*spot[1]
				b.fill(length(x, y)-0.205, soot.Mix(paper, 0.22*ease(0.13, 0, length(x-0.06, y+0.08))))
			}
		}
	}
}

func cube(value int) func(*brush) {
	height := 1.1
	if value > 9 {
		height = 0.9
	}
	number := write(strconv.Itoa(value), height, 0.05)
	return func(b *brush) {
		block(b)
		b.outline(roundedBox(b.x, b.y, 0.84, 0.84, 0.2), 0.035, theme.Hex(0xa88438))
		b.fill(number.distance(b.x, b.y)-0.018, soot)
	}
}
