package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// fewestFields is how many fields the first release wrote, and so how many are always written. Later
// fields are left out if they and all after them are zero.
const fewestFields = 13

// fields are the numbers in a game's text, after its variant and Position ID: each an *int or a
// *bool. A new one goes at the end, and its zero must mean what a game stored without it meant.
func (g *Game) fields() [18]any {
	return [...]any{
		(*int)(&g.phase), (*int)(&g.onRoll), &g.dice[0], &g.dice[1], &g.cube.Value, (*int)(&g.cube.Owner),
		&g.match.Length, &g.match.Score[First], &g.match.Score[Second], &g.match.Crawford,
		(*int)(&g.result.Winner), (*int)(&g.result.Win), (*int)(&g.result.Ending),
		&g.match.Jacoby, &g.match.Beavers, &g.beavered, &g.awarded, &g.match.Cubeless,
	}
}

// MarshalText writes the game as one short line, which every later release reads.
func (g Game) MarshalText() ([]byte, error) {
	if !g.position.real {
		return nil, errNoPosition
	}
	text := append(make([]byte, 0, 80), g.position.variant.String()...)
	text = append(append(text, ' '), g.position.ID()...)
	end := 0
	for i, field := range g.fields() {
		var n int
		switch field := field.(type) {
		case *int:
			n = *field
		case *bool:
			n = bit(*field)
		}
		if text = strconv.AppendInt(append(text, ' '), int64(n), 10); i < fewestFields || n != 0 {
			end = len(text)
		}
	}
	return text[:end], nil
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// UnmarshalText reads what MarshalText wrote.
func (g *Game) UnmarshalText(text []byte) error {
	read, err := parseGame(strings.Fields(string(text)))
	if err != nil {
		return fmt.Errorf("%.80q is not a stored game: %w", text, err)
	}
	*g = read
	return nil
}

func parseGame(words []string) (g Game, err error) {
	fields := g.fields()
	if len(words) < 2+fewestFields || len(words) > 2+len(fields) {
		return g, errors.New("it has the wrong length")
	}
	var v Variant
	if err := v.UnmarshalText([]byte(words[0])); err != nil {
		return g, err
	}
	if g.position, err = v.ParsePosition(words[1]); err != nil {
		return g, err
	}
	for i, word := range words[2:] {
		n, err := strconv.Atoi(word)
		if err != nil {
			return g, err
		}
		switch field := fields[i].(type) {
		case *int:
			*field = n
		case *bool:
			*field = n == 1
		}
	}
	g.result.Points = int(g.result.Win) * g.cube.Value
	return g.scored(g.awarded), g.check()
}

func (g Game) check() error {
	unfinished := g.position
	if g.phase == Over {
		unfinished = g.position.variant.Start()
	}
	if _, err := g.match.Resume(unfinished, g.onRoll, g.cube); err != nil {
		return err
	}
	switch {
	case g.phase < Opening || g.phase > Over:
		return errors.New("it has an unknown phase")
	case g.beavered && (g.phase != Rolling || g.cube.Value < 4 || g.cube.Owner != g.onRoll.Other()):
		return errors.New("it has an impossible beaver")
	case g.phase == Moving:
		return g.dice.check()
	case g.phase == Over && (!g.result.Winner.seated() || g.result.Win < SingleWin || g.result.Win > BackgammonWin):
		return errors.New("it has an impossible result")
	}
	return nil
}
