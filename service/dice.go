package service

import "github.com/glowgammon/glowgammon/service/internal/fairdice"

// MaxProofBytes is the longest file that VerifyDice reads.
const MaxProofBytes = fairdice.MaxProofBytes

// VerifyDice checks the proof file that a game's page offers, and returns how many rolls it holds.
// heardSeal is the seal that was given out before the game; if it is empty, the file is checked
// only against itself.
func VerifyDice(file []byte, heardSeal string) (rolls int, err error) {
	proof, err := fairdice.ReadProof(file)
	if err == nil && heardSeal != "" {
		err = proof.CheckSeal(heardSeal)
	}
	if err != nil {
		return 0, err
	}
	return len(proof.Rolls), proof.Check()
}
