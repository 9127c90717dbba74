package menu

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// playing is the visits of two players with the longest names, the first about to roll.
func playing(t *testing.T) (first, second *Visit) {
	settings, rules := house.DefaultSettings(), house.DefaultRules()
	set := scene.Set{Table: &table.Table{}, Settings: &settings, Rules: &rules}
	set.Table.Surround(table.Surroundings{Now: time.Unix(1e9, 0), Chance: rand.NewChaCha8([32]byte{}), NewID: func() string { return "game" }})
	visit := func(key, letter string) *Visit {
		return &Visit{
			Set: set, Avatar: wire.Avatar{Key: key, DisplayName: strings.Repeat(letter, 31)}, Owns: true,
			Wishes: &Wishes{}, Desk: &memoryDesk{}, Reply: &wire.Reply{},
			OutsideBots: func() ([]table.Player, error) { return nil, nil },
			OwnerLink:   func() (string, error) { return strings.Repeat("x", 255), nil },
		}
	}
	first, second = visit("a", "𠮷"), visit("b", "😀")
	if err := set.Table.Sit([2]table.Player{first.player(), second.player()}, table.Terms{Length: 11}); err != nil {
		t.Fatal(err)
	}
	if err := set.Table.Arrange(engine.Backgammon.Start().ID()); err != nil {
		t.Fatal(err)
	}
	return first, second
}

func fits(t *testing.T, v *Visit, names ...name) {
	t.Helper()
	for _, n := range names {
		d, err := v.dialog(n)
		if err != nil || len(d.text) > wire.MaxDialog || len(d.buttons) > wire.MaxButtons {
			t.Errorf("%s: %d bytes, %d buttons, %v", n, len(d.text), len(d.buttons), err)
		}
	}
}

func TestTheLongestNamesAndLinksFitEveryDialog(t *testing.T) {
	first, second := playing(t)
	dress := &first.Settings.Dress
	dress.Player[0], dress.Player[1], dress.Lining, dress.Title, dress.Text = "MAGENTA", "YELLOW", "MAGENTA", "MAGENTA", "MAGENTA"
	dress.Frame, dress.Board, dress.Size = "GNARLY WD.", "BLACK LTH.", 75
	fits(t, first, double, quit, resign, settings, rules, more, wishLevel, wishMatch, wishVariant, ruleLevel, ruleIdle)
	fits(t, first, slices.DeleteFunc(slices.Clone(settingsButtons), func(n name) bool { return n == "SOUND" })...)
	if err := first.Table.Double(engine.First); err != nil {
		t.Fatal(err)
	}
	fits(t, second, take)
	if err := first.Table.Resign(engine.First, engine.BackgammonWin); err != nil {
		t.Fatal(err)
	}
	fits(t, second, resignation)
	first.Table.Reset()
	fits(t, first, start, reset)
}

func TestOnlyARealAnswerByTheOneAskedSettlesADouble(t *testing.T) {
	first, second := playing(t)
	earlier := "take/" + first.thisTurn()
	if err := first.Table.Double(engine.First); err != nil {
		t.Fatal(err)
	}
	token := "take/" + first.thisTurn()
	for _, c := range []struct {
		by            *Visit
		token, answer string
	}{{second, token, ""}, {second, token, "Beaver"}, {first, token, "Drop"}, {second, earlier, "Drop"}, {second, "", "Drop"}} {
		if err := c.by.Answer(c.token, c.answer); err != nil || first.Table.Game.Phase() != engine.Doubled {
			t.Fatalf("%q to %q: %v, and the offer is no longer open", c.answer, c.token, err)
		}
	}
	if err := second.Answer(token, " take\n"); err != nil || first.Table.Game.Cube().Value != 2 {
		t.Errorf("a typed take: %v, cube %v", err, first.Table.Game.Cube())
	}
}
