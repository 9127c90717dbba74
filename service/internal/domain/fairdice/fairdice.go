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
	"slices"
)

// Seeds decide the dice of one game: all of them, unless they have been renewed.
type Seeds struct {
	// Secret is the service's, 64 hex digits. Nobody may see it until the game is over.
	Secret string `json:"secret"`
	// Client is what the board or browser added once the seal was public.
	Client string `json:"board,omitempty"`
	// Spent are those that the game had before, oldest first.
	Spent []Spent `json:"spent,omitempty"`
}

// Spent are seeds that gave a game's dice up to, but not including, the one numbered Until.
type Spent struct {
	Secret string `json:"secret"`
	Client string `json:"board,omitempty"`
	Until  int    `json:"until"`
}

// New draws a secret.
func New(chance io.Reader) (Seeds, error) {
	var secret [32]byte
	_, err := io.ReadFull(chance, secret[:])
	return Seeds{Secret: hex.EncodeToString(secret[:])}, err
}

// Renew draws another secret, for the dice from this number on.
func (s Seeds) Renew(chance io.Reader, from int) (Seeds, error) {
	next, err := New(chance)
	next.Spent = append(slices.Clip(s.Spent), Spent{s.Secret, s.Client, from})
	return next, err
}

// Seal is the SHA-256 of the secret's text, in hex.
func (s Seeds) Seal() string {
	sum := sha256.Sum256([]byte(s.Secret))
	return hex.EncodeToString(sum[:])
}

// Die is the game's nth die, counting from 0.
func (s Seeds) Die(n int) int {
	if i := slices.IndexFunc(s.Spent, func(spent Spent) bool { return n < spent.Until }); i >= 0 {
		s.Secret, s.Client = s.Spent[i].Secret, s.Spent[i].Client
	}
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
