package board

import (
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/settings"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// A name in the floating text has at most longName bytes, and is shortened to no fewer than shortName.
const longName, shortName = 96, 16

// floatingText is the words above the board. Where they would not fit, first the names give way, and
// then the lines above the prompt.
func (s scene) floatingText() (words string) {
	if s.Settings.Text == settings.None {
		return ""
	}
	players := s.Table.Players
	longest := min(max(len(players[0].Name), len(players[1].Name), shortName), longName)
	for lost := 0; lost <= 4; lost++ {
		for room := longName; room >= shortName; room = min(room, longest) * 3 / 4 {
			if words = s.floating(room, lost).In(s.Rules.Language); len(words) <= protocol.MaxFloatingText {
				return words
			}
		}
	}
	return words
}

// floating is the text with so much room for a name, and without so many of its four lesser parts.
func (s scene) floating(room, lost int) text.Message {
	var roll, pips, stakes text.Message
	switch {
	case s.Settings.Text != settings.Full:
	case s.Table.ShowsGame():
		roll, pips, stakes = s.roll(), s.pips(room), s.stakes()
	default:
		pips = text.New("floating.title")
	}
	clocks := s.clocks()
	for _, part := range []*text.Message{&roll, &pips, &stakes, &clocks}[:lost] {
		*part = text.Message{}
	}
	return text.Lines(pips, stakes, roll, clocks, wording.Prompt(&s.Table, s.Variant(), s.names(room)))
}

func (s scene) colour(seat engine.Seat) text.Message { return s.Settings.Dress.Player[seat].Name() }

func (s scene) stakes() (stakes text.Message) {
	game := &s.Table.Game
	switch cube := game.Cube(); {
	case game.Match().Cubeless:
		stakes = text.New("floating.cubeless")
	case game.Match().Crawford:
		stakes = text.New("floating.crawford")
	case cube.Owner == engine.Nobody:
		stakes = text.New("floating.cube", "value", cube.Value)
	default:
		stakes = text.New("floating.owned-cube", "value", cube.Value, "colour", s.colour(cube.Owner))
	}
	if match := game.MatchAfter(); match.Length > 0 {
		return text.Sentences(text.New("floating.match", "length", match.Length,
			"first", s.colour(engine.First), "first-score", match.Score[0], "second", s.colour(engine.Second), "second-score", match.Score[1]), stakes)
	}
	return stakes
}

// roll tells of the dice that are out or else of the last play, since a bot's are not out for long.
func (s scene) roll() text.Message {
	t := &s.Table
	if t.Game.Phase() != engine.Moving {
		switch last, found := t.LastPlay(); {
		case !found || t.Stage != table.Playing:
			return text.Message{}
		case last.Text == "":
			return text.New("floating.last-stuck", "colour", s.colour(last.Seat), "dice", last.Dice)
		default:
			return text.New("floating.last", "colour", s.colour(last.Seat), "dice", last.Dice, "play", last.Text)
		}
	}
	switch turn := t.Turn(); {
	case t.Players[t.Game.OnRoll()].IsBot(): // these words stay up while it steps
	case !turn.Done():
		var left []string
		for _, die := range turn.Left() {
			left = append(left, strconv.Itoa(die))
		}
		return text.New("floating.left", "dice", t.Game.Dice(), "left", strings.Join(left, " "))
	case len(t.Steps) > 0:
		play, _ := turn.Play() // it is done
		return text.New("floating.played", "dice", t.Game.Dice(), "play", play)
	}
	return text.New("floating.rolled", "dice", t.Game.Dice())
}
