package bot

import (
	"context"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/search"
)

// Outlook is how a game stands for one seat, as Expert sees it.
type Outlook struct {
	// Win is the seat's chance of winning, counting dice that have been thrown.
	Win float32
	// LikeliestLoss is the way in which it would most likely lose, if it did.
	LikeliestLoss engine.Win
	// MayDrop says that the seat has been doubled, and that a drop would not be a very bad error.
	MayDrop bool
}

// Foresee gives a seat's outlook in a game that is not over. It is quick and waits for nobody.
func Foresee(g engine.Game, seat engine.Seat) Outlook {
	ctx, expert := context.Background(), thinker{Bot{Level: Expert}}
	cube := search.CubeEquities{}
	switch g.Phase() {
	case engine.Opening:
		return Outlook{Win: 0.5, LikeliestLoss: engine.SingleWin}
	case engine.Moving:
		cube.Chances = expert.rank(ctx, g)[0].Chances
	default:
		cube = expert.weigh(ctx, g, inDoubt)
	}
	chances := cube.Chances
	if seat != g.OnRoll() {
		chances = chances.Flip()
	}
	o := Outlook{Win: chances.Win, LikeliestLoss: engine.SingleWin}
	o.MayDrop = g.Phase() == engine.Doubled && seat != g.OnRoll() && 1-cube.Taken < veryBad
	wins := chances.Flip().Endings() // the opponent's single, gammon and backgammon come first
	for win := engine.GammonWin; win <= g.WorstLoss(seat); win++ {
		if wins[win-1] > wins[o.LikeliestLoss-1] {
			o.LikeliestLoss = win
		}
	}
	return o
}
