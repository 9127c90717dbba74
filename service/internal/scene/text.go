package scene

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// text is the board's floating text. Where it would not fit, the names give way.
func (s Set) text() string {
	if s.Settings.Text == house.None {
		return ""
	}
	for room := 96; ; room = room * 3 / 4 {
		names := s.Names(room)
		text := s.Prompt(names)
		if s.Settings.Text == house.Full {
			text = s.status(names) + text
		}
		if len(text) <= wire.MaxFloatingText || room == 0 {
			return text
		}
	}
}

// Names are the players' names in at most so many bytes each. Where both are the same, each seat
// goes by its colour too.
func (s Set) Names(room int) (names [2]string) {
	players := s.Table.Players
	for seat, p := range players {
		if names[seat] = p.Name; len(p.Name) > room {
			names[seat] = wire.Cut(p.Name, max(room-len("…"), 0)) + "…"
		}
		if players[0].Name == players[1].Name {
			names[seat] += " (" + s.Colour(engine.Seat(seat)) + ")"
		}
	}
	return names
}

// Colour is the word for a seat's checkers.
func (s Set) Colour(seat engine.Seat) string {
	return strings.ToLower(string(s.Settings.Dress.Player[seat]))
}

// Terms describes what is played, as in "long nardy, a match to 5 points".
func Terms(terms table.Terms) string {
	game := strings.ToLower(StyleOf(terms.Variant).Label)
	if terms.Length == 0 {
		return game + ", a single game"
	}
	return fmt.Sprintf("%s, a match to %s", game, Points(terms.Length))
}

// Points is "1 point" or "2 points".
func Points(n int) string { return count(n, "point") }

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// status is the lines that only the full text has.
func (s Set) status(names [2]string) string {
	t := s.Table
	if !s.showsGame() {
		return "Glowgammon\n"
	}
	var text strings.Builder
	text.Grow(wire.MaxFloatingText)
	var pips [2]int
	pips[0], pips[1] = s.Position().Pips()
	for seat, name := range names {
		if t.Players[0].Name != t.Players[1].Name {
			name += " (" + s.Colour(engine.Seat(seat)) + ")"
		}
		text.WriteString(name + ": " + count(pips[seat], "pip") + "\n")
	}
	if match := t.Game.MatchAfter(); match.Length > 0 {
		fmt.Fprintf(&text, "Match to %d: %d-%d. ", match.Length, match.Score[0], match.Score[1])
	}
	switch cube := t.Game.Cube(); {
	case t.Game.Match().Crawford:
		text.WriteString("Crawford game, no cube\n")
	case cube.Owner == engine.Nobody:
		fmt.Fprintf(&text, "Cube %d\n", cube.Value)
	default:
		fmt.Fprintf(&text, "Cube %d, with %s\n", cube.Value, s.Colour(cube.Owner))
	}
	if t.Game.Phase() == engine.Moving {
		text.WriteString("Rolled " + t.Game.Dice().String())
		turn := t.Turn()
		if play, err := turn.Play(); err != nil {
			text.WriteString(", left")
			for _, die := range turn.Left() {
				text.WriteString(" " + strconv.Itoa(die))
			}
		} else if len(t.Steps) > 0 {
			text.WriteString(", played " + play.String())
		}
		text.WriteString("\n")
	} else if last, found := t.LastPlay(); found && t.Stage == table.Playing {
		// The dice are back in their cup, and a bot's are not out for long.
		fmt.Fprintf(&text, "Last: %s rolled %s, %s\n", s.Colour(last.Seat), last.Dice, cmp.Or(last.Text, "no move"))
	}
	return text.String()
}

// Prompt says what the table waits for.
func (s Set) Prompt(names [2]string) string {
	t := s.Table
	switch t.Stage {
	case table.Idle:
		return "Click to play " + strings.ToLower(StyleOf(s.Variant()).Label)
	case table.Waiting:
		return fmt.Sprintf("%s is waiting to play %s\nClick to join", names[0], Terms(t.Terms))
	case table.Finished:
		result, _ := t.Game.Result()
		return s.victory(names, result) + "\n" + s.afterGame()
	}
	seat := t.ToAct()
	name := names[seat]
	switch {
	case t.Terms.Demo:
		return "Demo game: click to play"
	case t.Away(seat):
		return name + " has dropped off, and may come back"
	case !t.Players[seat].AtBoard():
		return name + " is playing"
	}
	switch t.Task(seat) {
	case table.Throw:
		if t.Task(seat.Other()) == table.Throw && t.Players[seat.Other()].AtBoard() {
			return "Each click your cup to throw one die"
		}
		return name + ": click your cup to throw one die"
	case table.Roll:
		if t.Game.CanDouble() {
			return name + ": click your cup to roll, or the cube to double"
		}
		return name + ": click your cup to roll"
	case table.Choose:
		return name + ": click a glowing checker"
	case table.Place:
		return name + ": click where it should go"
	case table.AnswerDouble:
		return name + ": take or drop the double"
	case table.AnswerResignation:
		return name + ": accept or refuse the resignation"
	}
	if len(t.Steps) == 0 {
		return name + ": no legal move, click your cup"
	}
	return name + ": click your cup to end your turn"
}

// victory is as in "Ada Moss wins 4 points with a gammon".
func (s Set) victory(names [2]string, result engine.Result) string {
	text := names[result.Winner] + " wins " + Points(result.Points)
	if result.Win > engine.SingleWin {
		text += " with a " + StyleOf(s.Table.Terms.Variant).Wins[result.Win]
	}
	if s.Table.Game.MatchAfter().Winner() == result.Winner {
		text += ", and the match"
	}
	return text
}

func (s Set) afterGame() string {
	if s.Table.BetweenGames() {
		return "The next game begins shortly"
	}
	return "Click to play again"
}
