package scene

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// Through whole games between the longest names, every picture holds the table's position, a step
// moves one checker and whatever it hits, and the text fits with its last line whole.
func TestPicturesFollowAGame(t *testing.T) {
	for _, v := range Variants() {
		settings, rules := house.DefaultSettings(), house.DefaultRules()
		set := Set{Table: &table.Table{}, Settings: &settings, Rules: &rules}
		game := set.Table
		game.Surround(table.Surroundings{Chance: rand.NewChaCha8([32]byte{}), NewID: func() string { return "game" }})
		players := [2]table.Player{{ID: "a", Name: strings.Repeat("😀", 31)}, {ID: "b", Name: strings.Repeat("語", 31)}}
		err := game.Sit(players, table.Terms{Variant: v, Length: 11})
		shown := set.picture(look.Checkers{})
		for err == nil && game.Stage == table.Playing {
			if seat, glowing := game.ToAct(), game.Glowing(game.ToAct()); len(glowing) > 0 {
				err = game.Click(seat, glowing[len(glowing)-1])
			} else {
				err = game.Cup(seat)
			}
			next := set.picture(shown.Checkers)
			if moved := shown.Travellers(next); len(moved) > 2 && game.Stage == table.Playing {
				t.Fatalf("%s: one click moved %v", v, moved)
			}
			if got := positionOf(v, next); got != set.Position() {
				t.Fatalf("%s: shows %s for %s", v, got.ID(), set.Position().ID())
			}
			_, task, _ := strings.Cut(set.Prompt([2]string{}), ":")
			if len(next.Text) > wire.MaxFloatingText || !utf8.ValidString(next.Text) || !strings.HasSuffix(next.Text, task) {
				t.Fatalf("%s: %d bytes: %s", v, len(next.Text), next.Text)
			}
			shown = next
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func positionOf(v engine.Variant, b look.Board) engine.Position {
	var sides [2][26]uint8
	for seat, checkers := range b.Checkers {
		for _, place := range checkers {
			point := place.Point
			if point != look.Off && point != look.OnBar {
				point, _ = PointOf(v, engine.Seat(seat), look.Target{Part: look.Point, Point: point})
			}
			sides[seat][point]++
		}
	}
	p, _ := v.Position(sides[0], sides[1])
	return p
}

// The board numbers its points clockwise from 24, at the far left, down to 1.
func TestEachSeatTravelsAsItIsTold(t *testing.T) {
	for _, v := range Variants() {
		for seat, route := range StyleOf(v).Routes {
			clockwise := boardPoint(v, engine.Seat(seat), 5) < boardPoint(v, engine.Seat(seat), 6)
			ace := boardPoint(v, engine.Seat(seat), 1)
			nearLeft := ace == [2]int{1, 13}[seat]
			nearRight := ace == [2]int{12, 24}[seat]
			if clockwise != strings.HasPrefix(route, "clockwise") ||
				nearLeft != strings.HasSuffix(route, "near left") || nearRight != strings.HasSuffix(route, "near right") {
				t.Errorf("%s, seat %d: told %q, but its 1 point is the board's %d", v, seat, route, ace)
			}
		}
	}
}
