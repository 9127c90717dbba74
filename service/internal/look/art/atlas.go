package art

import (
	"bytes"
	"image"
	"image/png"
)

// Atlas draws the atlas as a PNG.
func Atlas(checkers []RGB) []byte { return flat(Rim) }

func flat(c RGB) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	copy(img.Pix, []byte{byte(c.R * 255), byte(c.G * 255), byte(c.B * 255), 255})
	var out bytes.Buffer
	_ = png.Encode(&out, img)
	return out.Bytes()
}
