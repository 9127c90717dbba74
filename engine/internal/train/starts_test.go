package train

import (
	"math/rand/v2"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestStartsAreGamesInProgressAndSomeAreEndings(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	var usual, endings int
	for range 2000 {
		p := backgammonStart(chance)
		mine, theirs := p.Sides()
		switch {
		case p.Finished():
			t.Fatalf("%s is over", p.ID())
		case p == engine.Backgammon.Start():
			usual++
		case mine[engine.Off] >= 10 && theirs[engine.Off] >= 10:
			endings++
		}
	}
	if usual < 1300 || usual > 1500 || endings < 50 {
		t.Errorf("of 2000 starts, %d are the usual one and %d are short endings", usual, endings)
	}
}
