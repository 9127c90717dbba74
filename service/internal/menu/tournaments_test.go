package menu

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
)

// memoryDesk counts how often it is asked.
type memoryDesk struct {
	Desk
	current []*tournament.Tournament
	asked   int
}

func (d *memoryDesk) Current() ([]*tournament.Tournament, error) {
	d.asked++
	return d.current, nil
}

func (d *memoryDesk) Claim(*tournament.Tournament, [2]int) error { return nil }

func TestClicksInAGameAskForNoTournament(t *testing.T) {
	first, _ := playing(t)
	for _, part := range []look.Part{look.DoublingCube, look.Cup, look.Point, look.Undo, look.Quit} {
		if err := first.Click(look.Target{Part: part, Point: 24}, false); err != nil {
			t.Fatal(err)
		}
	}
	if err := first.Answer("quit/"+first.thisGame(), "Cancel"); err != nil {
		t.Fatal(err)
	}
	if asked := first.Desk.(*memoryDesk).asked; asked != 0 || first.Table.Game.Phase() != engine.Moving {
		t.Errorf("the desk was asked %d times, and the game is in phase %v", asked, first.Table.Game.Phase())
	}
}

func TestTheLongestNamesFitTheTournamentDialogs(t *testing.T) {
	first, second := playing(t)
	desk := &memoryDesk{}
	first.Desk, second.Desk = desk, desk
	long := strings.Repeat("𠮷", tournament.LongestName)
	for i := range 12 {
		desk.current = append(desk.current, &tournament.Tournament{
			ID: fmt.Sprintf("%020d", i), Name: long, Format: tournament.RoundRobin, Started: true,
			Terms:    table.Terms{Length: tournament.LongestMatch},
			Entrants: []tournament.Entrant{{Avatar: "a", Name: long}, {Avatar: "b", Name: long}, {Bot: table.Bot(bot.Club)}},
		})
	}
	first.Table.Reset()
	if err := first.Table.Wait(first.player(), table.Terms{}); err != nil {
		t.Fatal(err)
	}
	if err := second.meet(); err != nil {
		t.Fatal(err)
	}
	id := name(desk.current[0].ID)
	fits(t, first, more, tournaments, oneTournament+id, withdrawal+id, challenge, botFixture)
	for _, v := range []*Visit{first, second} {
		if err := v.answer(fmt.Sprint("challenge/", id, [2]int{0, 1}), "Play Match"); err != nil {
			t.Fatal(err)
		}
	}
	fits(t, first, quit)
}
