package fairdice

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
)

const proofFormat = 1

// MaxProofBytes is room for some 30,000 rolls.
const MaxProofBytes = 1 << 20

// Proof is what anyone needs to check a finished game's dice. docs/dice.md describes it as a file.
type Proof struct {
	Format int    `json:"format"`
	Seal   string `json:"seal"`
	Secret string `json:"secret"`
	Seed   string `json:"seed"`
	// Rolls are those that were played, each as its player and its dice, the higher first: "2: 6-1".
	Rolls []string `json:"rolls"`
}

// Proof sets the seeds beside the rolls in a game's record. It takes no roll from the seeds themselves.
func (s Seeds) Proof(actions []engine.Action) Proof {
	p := Proof{Format: proofFormat, Seal: s.Seal(), Secret: s.Secret, Seed: s.Client, Rolls: []string{}}
	for _, a := range actions {
		if a.Verb == engine.Moves {
			p.Rolls = append(p.Rolls, rollText(a.Seat, a.Dice))
		}
	}
	return p
}

func rollText(seat engine.Seat, dice engine.Dice) string { return fmt.Sprintf("%d: %s", seat+1, dice) }

// ReadProof reads a proof's file.
func ReadProof(file []byte) (p Proof, err error) {
	if len(file) > MaxProofBytes {
		return p, fmt.Errorf("a dice proof is at most %d bytes", MaxProofBytes)
	}
	switch err := json.Unmarshal(file, &p); {
	case err != nil:
		return p, fmt.Errorf("this is not a dice proof, which is the JSON file on a game's page: %w", err)
	case p.Format > proofFormat:
		return p, fmt.Errorf("this proof is in format %d, which needs a newer release", p.Format)
	case p.Format != proofFormat || p.Seal == "" || p.Secret == "" || p.Rolls == nil:
		return p, errors.New("this is not a dice proof: it lacks its format, seal, secret or rolls")
	}
	return p, nil
}

// Check is nil if the secret fits the seal, and every roll follows from the secret and the seed.
func (p Proof) Check() error {
	seeds := Seeds{Secret: p.Secret, Client: p.Seed}
	if seeds.Seal() != p.Seal {
		return errors.New("the secret does not fit the seal")
	}
	pair := func(n int) engine.Dice { return engine.Dice{seeds.Die(2 * n), seeds.Die(2*n + 1)} }
	ties := 0
	for pair(ties)[0] == pair(ties)[1] {
		ties++
	}
	seat := engine.First
	if opening := pair(ties); opening[engine.Second] > opening[engine.First] {
		seat = engine.Second
	}
	for i, played := range p.Rolls {
		if due := rollText(seat, pair(ties+i)); played != due {
			return fmt.Errorf("roll %d is given as %.20q, but the secret and the seed give %q", i+1, played, due)
		}
		seat = seat.Other()
	}
	return nil
}

var sealForm = regexp.MustCompile(`\b[0-9a-f]{64}\b`)

// CheckSeal is nil if the proof is for the seal that a player heard, which may come with the rest
// of its line of chat.
func (p Proof) CheckSeal(heard string) error {
	switch sealForm.FindString(strings.ToLower(heard)) {
	case p.Seal:
		return nil
	case "":
		return errors.New("the seal that you gave is incomplete: it has 64 digits and letters a to f")
	}
	return errors.New("the seal that you heard is not this proof's; each game of a match has its own")
}
