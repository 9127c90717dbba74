package service

import (
	"io"

	"github.com/glowgammon/glowgammon/engine/textfile"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
)

// VerifyDice checks the proof file that a game's page offers, and returns how many rolls it holds.
// heardSeal is a seal that was given out for the game; if it is empty, the file is checked only
// against itself.
func VerifyDice(file io.Reader, heardSeal string) (rolls int, err error) {
	proof, err := readProof(file)
	if err == nil && heardSeal != "" {
		err = proof.CheckSeal(heardSeal)
	}
	if err != nil {
		return 0, err
	}
	return len(proof.Rolls), proof.Check()
}

// LaterSeals lists the seals that a proof file says were given out during its game, each after a
// restart of the service. Most games have none.
func LaterSeals(file io.Reader) (seals []string, err error) {
	proof, err := readProof(file)
	for _, renewal := range proof.Renewals {
		seals = append(seals, renewal.Seal)
	}
	return seals, err
}

func readProof(file io.Reader) (fairdice.Proof, error) {
	// In UTF-16, a proof is twice as long.
	saved, err := io.ReadAll(io.LimitReader(file, 2*fairdice.MaxProofBytes+4))
	if err != nil {
		return fairdice.Proof{}, err
	}
	return fairdice.ReadProof([]byte(textfile.Decode(saved)))
}
