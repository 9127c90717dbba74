// Package fairdice throws dice that can be checked afterwards. The service publishes the hash of
// a secret before the first roll, the board then adds a seed of its own, and every die follows
// from the two, so that neither side could choose them.
package fairdice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
)

// Seeds decide all the dice of one game.
type Seeds struct {
	// Secret is the service's, 64 hex digits. Nobody may see it until the game is over.
	Secret string `json:"secret"`
	// Client is what the board or browser added once the seal was public.
	Client string `json:"board,omitempty"`
}

// New draws a secret.
func New(chance io.Reader) (Seeds, error) {
	var secret [32]byte
	_, err := io.ReadFull(chance, secret[:])
	return Seeds{Secret: hex.EncodeToString(secret[:])}, err
}

// Seal is the SHA-256 of the secret's text, in hex.
func (s Seeds) Seal() string {
	sum := sha256.Sum256([]byte(s.Secret))
	return hex.EncodeToString(sum[:])
}

// Die is the game's nth die, counting from 0.
func (s Seeds) Die(n int) int {
	const fair = 256 - 256%6 // the bytes from here on would favour the low faces
	mac := hmac.New(sha256.New, []byte(s.Secret))
	fmt.Fprintf(mac, "%s:%d", s.Client, n)
	for digest := mac.Sum(nil); ; digest = mac.Sum(nil) {
		for _, b := range digest {
			if b < fair {
				return int(b%6) + 1
			}
		}
		mac.Write([]byte(":"))
	}
}
