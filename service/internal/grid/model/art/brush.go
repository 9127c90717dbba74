package art

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

// brush paints one pixel. Shapes are signed distances, negative inside, which gives smooth edges at no cost.
type brush struct {
	x, y   float64 // from the picture's middle, with y up
	pixel  float64 // its size, in the same units
	colour theme.RGB
	alpha  float64
}

// paint fills a cell and its gutter with a picture that is width by height units.
func paint(img *image.NRGBA, c Cell, width, height float64, picture func(*brush)) {
	dx, dy := width/float64(c.W), height/float64(c.H)
	var b brush
	for row := -gutter; row < c.H+gutter; row++ {
		for column := -gutter; column < c.W+gutter; column++ {
			b = brush{x: (float64(column)+0.5)*dx - width/2, y: height/2 - (float64(row)+0.5)*dy, pixel: 1.2 * min(dx, dy)}
			picture(&b)
			img.SetNRGBA(c.X+column, c.Y+row, pixel(b.colour, b.alpha))
		}
	}
}

// wash lays a colour over what is there.
func (b *brush) wash(c theme.RGB, alpha float64) {
	if alpha = clamp(alpha); alpha > 0 {
		b.alpha += alpha * (1 - b.alpha)
		b.colour = b.colour.Mix(c, alpha/b.alpha)
	}
}

// inside is how much of the pixel a shape covers.
func (b *brush) inside(distance float64) float64 { return clamp(0.5 - distance/b.pixel) }

func (b *brush) fill(distance float64, c theme.RGB) { b.wash(c, b.inside(distance)) }

// outline draws a line along a shape's edge.
func (b *brush) outline(distance, width float64, c theme.RGB) { b.fill(math.Abs(distance)-width/2, c) }

func roundedBox(x, y, halfWidth, halfHeight, radius float64) float64 {
	x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
	return length(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
}

func lozenge(x, y, halfWidth, halfHeight float64) float64 {
	return (math.Abs(x)*halfHeight + math.Abs(y)*halfWidth - halfWidth*halfHeight) / length(halfWidth, halfHeight)
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func clamp(v float64) float64 { return min(max(v, 0), 1) }

// ease rises smoothly from 0 at from to 1 at to.
func ease(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func fraction(v float64) float64 { return v - math.Floor(v) }

func encode(img image.Image) []byte {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&out, img); err != nil {
		panic(err) // only an empty picture or a failed write can be refused
	}
	return out.Bytes()
}
