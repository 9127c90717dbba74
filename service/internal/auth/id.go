// Package auth says who is calling: an object by its venue's key, a person by a link from an
// in-world menu. It also makes the ids that pages are found by.
package auth

import (
	"encoding/base32"
	"io"
)

// lowerBase32 survives being read aloud or retyped, and has nothing that a chat line would cut off.
var lowerBase32 = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// NewID returns 20 letters and digits, which hold 100 bits of chance.
func NewID(chance io.Reader) string {
	return lowerBase32.EncodeToString(draw(chance, 13))[:20]
}

func draw(chance io.Reader, n int) []byte {
	drawn := make([]byte, n)
	if _, err := io.ReadFull(chance, drawn); err != nil {
		panic("auth: the source of chance failed: " + err.Error())
	}
	return drawn
}
