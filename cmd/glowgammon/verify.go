package main

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"github.com/glowgammon/glowgammon/service"
)

func init() {
	register("verify", "Check a game's dice against the proof from its page.", forPlayers, &verifyCommand{})
}

type verifyCommand struct {
	Proof *os.File `arg:"" help:"The proof file from the game's page, or - for standard input."`
	Seal  string   `help:"The seal that you were told when the game began, or that whole line of chat."`
}

func (c *verifyCommand) Run(streams console) error {
	defer c.Proof.Close()
	var read bytes.Buffer
	rolls, err := service.VerifyDice(io.TeeReader(c.Proof, &read), c.Seal)
	var later []string
	if err == nil {
		later, err = service.LaterSeals(&read)
	}
	if err != nil {
		return fmt.Errorf("not verified: %w", err)
	}
	fmt.Fprintf(streams.out, "The secret fits the seal, and every roll follows from the secret and the seed (%d in all).\n", rolls)
	for _, seal := range later {
		fmt.Fprintln(streams.out, "The file says that the service was restarted during the game, and told you this new seal:", seal)
	}
	if c.Seal == "" {
		fmt.Fprintln(streams.out, "So far the file only agrees with itself. Give --seal, with the seal that you were told before the first roll.")
		return nil
	}
	if len(later) == 0 {
		fmt.Fprintln(streams.out, "It is the seal that you were told, so no roll was chosen or changed during the game.")
	} else {
		fmt.Fprintln(streams.out, "It has the seal that you gave. If you were told each of the others too, no roll was chosen or changed after its seal.")
	}
	fmt.Fprintln(streams.out, "This does not show that the seed came from the board, nor that nobody looked ahead.")
	return nil
}
