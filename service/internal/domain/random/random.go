// Package random draws ids and secrets from a source that the caller hands in.
package random

import (
	"encoding/base32"
	"io"
)

// lowerBase32 survives being read aloud or retyped, and has nothing that a chat line would cut off.
var lowerBase32 = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// ID returns 20 letters and digits, which hold 100 random bits.
func ID(source io.Reader) string { return Spell(Bytes(source, 13))[:20] }

// Spell writes bytes in the letters and digits of an ID.
func Spell(secret []byte) string { return lowerBase32.EncodeToString(secret) }

// Bytes draws n bytes. Like crypto/rand, it panics if the source fails.
func Bytes(source io.Reader, n int) []byte {
	drawn := make([]byte, n)
	if _, err := io.ReadFull(source, drawn); err != nil {
		panic("random: the source failed: " + err.Error())
	}
	return drawn
}
