package engine_test

import (
	"fmt"
	"log"

	"github.com/glowgammon/glowgammon/engine"
)

func Example() {
	game, err := engine.NewGame(engine.Backgammon).Open(engine.Dice{3, 1})
	if err != nil {
		log.Fatal(err)
	}
	plays, _ := game.Plays()
	fmt.Println(len(plays), "ways to play", game.Dice())

	_, err = game.Position().ParsePlay(game.Dice(), "24/18")
	fmt.Println(err)

	play, _ := game.Position().ParsePlay(game.Dice(), "8/5 6/5")
	game, _ = game.Play(play)
	fmt.Println(game.Position().Pips())

	game, _ = game.Double()
	game, _ = game.Drop()
	if result, over := game.Result(); over {
		fmt.Println("player", result.Winner+1, "wins", result.Points)
	}
	// Output:
	// 16 ways to play 3-1
	// "24/18" is not a legal play of 3-1
	// 167 163
	// player 2 wins 1
}
