package board

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
)

func TestKeptWordsAreThoseThatWouldBeMadeAfresh(t *testing.T) {
	state, _ := tables.ReadState(nil)
	kept, game, chance := scene{State: state, worded: new(wordedPlayers)}, &state.Table, rand.New(rand.NewPCG(1, 1))
	game.Surround(table.Surroundings{Random: rand.NewChaCha8([32]byte{}), Die: fairdice.Seeds.Die, House: &state.Rules.HouseRules})
	err := game.Sit([2]table.Player{{ID: "a", Name: "Ada"}, {ID: "b", Name: "Sam"}}, table.Terms{})
	for err == nil && game.Stage == table.Playing {
		switch seat, glowing := game.ToAct(), game.Glowing(game.ToAct()); chance.IntN(12) {
		case 0:
			state.Rules.Language = text.Languages[chance.IntN(len(text.Languages))]
		case 1:
			state.Settings.Dress.Player[seat] = theme.Colours[chance.IntN(len(theme.Colours))]
		case 2:
			game.Players[seat].Name = []string{"Ada", "Sam", strings.Repeat("語", 31)}[chance.IntN(3)]
		default:
			if len(glowing) > 0 {
				err = game.Click(seat, glowing[len(glowing)-1])
			} else {
				err = game.Cup(seat)
			}
		}
		if got, want := kept.floatingText(), (scene{State: state, worded: new(wordedPlayers)}).floatingText(); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
}
