package service

import (
	"io"

	"github.com/glowgammon/glowgammon/engine/textfile"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
)

// VerifyDice checks the proof file that a game's page offers, and returns how many rolls it holds.
// heardSeal is the seal that was given out before the game; if it is empty, the file is checked
// only against itself.
func VerifyDice(file io.Reader, heardSeal string) (rolls int, err error) {
	// In UTF-16, a proof is twice as long.
	saved, err := io.ReadAll(io.LimitReader(file, 2*fairdice.MaxProofBytes+4))
	if err != nil {
		return 0, err
	}
	proof, err := fairdice.ReadProof([]byte(textfile.Decode(saved)))
	if err == nil && heardSeal != "" {
		err = proof.CheckSeal(heardSeal)
	}
	if err != nil {
		return 0, err
	}
	return len(proof.Rolls), proof.Check()
}
