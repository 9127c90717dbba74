package art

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
