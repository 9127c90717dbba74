package art

import "image/color"

// RGB is a colour with each channel from 0 to 1.
type RGB struct{ R, G, B float32 }

var (
	// Rim and Keyline ring every checker. One of the two stands out on any ground.
	Rim     = Hex(0xe6dfce)
	Keyline = Hex(0x0c0b0c)
	// Light is the colour of whatever invites a click. No checker, point or material is near it.
	Light = Hex(0x6cffc4)
)

// Hex reads a colour written as 0xRRGGBB.
func Hex(c uint32) RGB {
	return RGB{float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255}
}

// Scale darkens or brightens a colour.
func (c RGB) Scale(by float64) RGB {
	k := float32(by)
	return RGB{c.R * k, c.G * k, c.B * k}
}

func grey(level float64) RGB { return RGB{1, 1, 1}.Scale(level) }

// Mix goes from c at 0 to other at 1.
func (c RGB) Mix(other RGB, by float64) RGB {
	k := float32(clamp(by))
	return RGB{c.R + (other.R-c.R)*k, c.G + (other.G-c.G)*k, c.B + (other.B-c.B)*k}
}

func (c RGB) pixel(alpha float64) color.NRGBA {
	level := func(v float64) uint8 { return uint8(clamp(v)*255 + 0.5) }
	return color.NRGBA{level(float64(c.R)), level(float64(c.G)), level(float64(c.B)), level(alpha)}
}
