package table

import (
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestALostSeatIsLostForTheMatchAlone(t *testing.T) {
	table := seated(t, Terms{Length: 3})
	table.Players[engine.Second] = OutsideBot("id", "Rover")
	for range MostMisses {
		table.Miss(engine.Second, "gave no answer")
	}
	resign := func(win engine.Win) {
		ok(t, table.Resign(engine.First, win), table.AnswerResignation(engine.Second, true))
	}
	resign(engine.SingleWin)
	ok(t, table.pass(betweenGames))
	if table.Stage != Playing || table.AsksOutside(engine.Second) {
		t.Error("it is asked again in the match's next game")
	}
	resign(engine.GammonWin)
	ok(t, table.Rematch(ada.ID))
	if !table.AsksOutside(engine.Second) {
		t.Error("it is not asked in a rematch")
	}
}
