// Fit writes new weights for the long nardy evaluator to standard output.
package main

import (
	"flag"
	"log"
	"os"

	"github.com/glowgammon/glowgammon/engine/internal/nardy"
)

func main() {
	games := flag.Int("games", 100_000, "how many games it plays against itself")
	seed := flag.Uint64("seed", 1, "the same seed gives the same weights")
	flag.Parse()
	file, err := nardy.Fit(*games, *seed).MarshalBinary()
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	if err != nil {
		log.Fatal(err)
	}
}
