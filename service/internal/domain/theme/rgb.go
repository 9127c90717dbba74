package theme

// RGB is a colour with each channel from 0 to 1.
type RGB struct{ R, G, B float32 }

// Hex reads a colour written as 0xRRGGBB.
func Hex(c uint32) RGB {
	return RGB{float32(c>>16&255) / 255, float32(c>>8&255) / 255, float32(c&255) / 255}
}

// Scale darkens or brightens a colour.
func (c RGB) Scale(by float64) RGB {
	k := float32(by)
	return RGB{c.R * k, c.G * k, c.B * k}
}

// Mix goes from c at 0 to other at 1.
func (c RGB) Mix(other RGB, by float64) RGB {
	k := float32(min(max(by, 0), 1))
	return RGB{c.R + (other.R-c.R)*k, c.G + (other.G-c.G)*k, c.B + (other.B-c.B)*k}
}
