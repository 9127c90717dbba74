package board

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// Through whole games between the longest names, every picture holds the table's position, a step
// moves one checker and whatever it hits, and the text fits with its last line whole.
func TestPicturesFollowAGame(t *testing.T) {
	for _, v := range engine.Variants() {
		state, _ := tables.ReadState(nil)
		set, game := scene{State: state, worded: new(wordedPlayers)}, &state.Table
		game.Surround(table.Surroundings{Random: rand.NewChaCha8([32]byte{}), Die: fairdice.Seeds.Die, House: &state.Rules.HouseRules})
		players := [2]table.Player{{ID: "a", Name: strings.Repeat("😀", 31)}, {ID: "b", Name: strings.Repeat("語", 31)}}
		err := game.Sit(players, table.Terms{Variant: v, Length: 11})
		shown := set.picture(model.Checkers{}, "")
		for err == nil && game.Stage == table.Playing {
			if seat, glowing := game.ToAct(), game.Glowing(game.ToAct()); len(glowing) > 0 {
				err = game.Click(seat, glowing[len(glowing)-1])
			} else {
				err = game.Cup(seat)
			}
			next := set.picture(shown.Checkers, set.floatingText())
			if moved := shown.Travellers(&next); len(moved) > 2 && game.Stage == table.Playing {
				t.Fatalf("%s: one click moved %v", v, moved)
			}
			if got := positionOf(v, next); got != set.Position() {
				t.Fatalf("%s: shows %s for %s", v, got.ID(), set.Position().ID())
			}
			_, task, _ := strings.Cut(wording.Prompt(game, v, [2]text.Message{}).String(), ":")
			if len(next.Text) > protocol.MaxFloatingText || !utf8.ValidString(next.Text) || !strings.HasSuffix(next.Text, task) {
				t.Fatalf("%s: %d bytes: %s", v, len(next.Text), next.Text)
			}
			shown = next
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func positionOf(v engine.Variant, b model.Board) engine.Position {
	var sides [2][26]uint8
	for seat, checkers := range b.Checkers {
		for _, place := range checkers {
			point := int(place.Point)
			if point != model.Off && point != model.OnBar {
				point, _ = pointOf(v, engine.Seat(seat), model.Target{Part: model.Point, Point: point})
			}
			sides[seat][point]++
		}
	}
	p, _ := v.Position(sides[0], sides[1])
	return p
}

// The board numbers its points clockwise from 24, at the far left, down to 1.
func TestEachSeatTravelsAsItIsTold(t *testing.T) {
	for _, v := range engine.Variants() {
		for seat := range 2 {
			route := route(v, engine.Seat(seat)).String()
			clockwise := boardPoint(v, engine.Seat(seat), 5) < boardPoint(v, engine.Seat(seat), 6)
			ace := boardPoint(v, engine.Seat(seat), 1)
			nearLeft := ace == [2]int{1, 13}[seat]
			nearRight := ace == [2]int{12, 24}[seat]
			if clockwise != strings.HasPrefix(route, "You move clockwise") ||
				nearLeft != strings.HasSuffix(route, "near left.") || nearRight != strings.HasSuffix(route, "near right.") {
				t.Errorf("%s, seat %d: told %q, but its 1 point is the board's %d", v, seat, route, ace)
			}
		}
	}
}
