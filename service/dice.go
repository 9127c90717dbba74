package service

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
)

// VerifyDice checks the proof file that a game's page offers, and returns how many rolls it holds.
// heardSeal is the seal that was given out before the game; if it is empty, the file is checked
// only against itself.
func VerifyDice(file io.Reader, heardSeal string) (rolls int, err error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), fairdice.MaxProofBytes+1))
	if err != nil {
		return 0, err
	}
	proof, err := fairdice.ReadProof(text)
	if err == nil && heardSeal != "" {
		err = proof.CheckSeal(heardSeal)
	}
	if err != nil {
		return 0, err
	}
	return len(proof.Rolls), proof.Check()
}
