package art

import (
	"image/color"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

var (
	// Rim and Keyline ring every checker. One of the two stands out on any ground.
	Rim     = theme.Hex(0xe6dfce)
	Keyline = theme.Hex(0x0c0b0c)
	// Light is the colour of whatever invites a click. No checker, point or material is near it.
	Light = theme.Hex(0x6cffc4)
)

func grey(level float64) theme.RGB { return theme.RGB{R: 1, G: 1, B: 1}.Scale(level) }

func pixel(c theme.RGB, alpha float64) color.NRGBA {
	level := func(v float64) uint8 { return uint8(clamp(v)*255 + 0.5) }
	return color.NRGBA{level(float64(c.R)), level(float64(c.G)), level(float64(c.B)), level(alpha)}
}
