package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// fewestNumbers is how many numbers the first release wrote.
const fewestNumbers = 13

// numbers are those in a game's text, after its variant and Position ID. A new one goes at the end,
// and its zero must mean what a game stored without it meant.
func (g *Game) numbers(crawford *int) []*int {
	return []*int{
		(*int)(&g.phase), (*int)(&g.onRoll), &g.dice[0], &g.dice[1], &g.cube.Value, (*int)(&g.cube.Owner),
		&g.match.Length, &g.match.Score[First], &g.match.Score[Second], crawford,
		(*int)(&g.result.Winner), (*int)(&g.result.Win), (*int)(&g.result.Ending),
	}
}

// MarshalText writes the game as one short line, which every later release reads.
func (g Game) MarshalText() ([]byte, error) {
	if !g.position.real {
		return nil, errNoPosition
	}
	crawford := 0
	if g.match.Crawford {
		crawford = 1
	}
	text := fmt.Append(make([]byte, 0, 64), g.position.variant, " ", g.position.ID())
	for _, n := range g.numbers(&crawford) {
		text = strconv.AppendInt(append(text, ' '), int64(*n), 10)
	}
	return text, nil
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
	var crawford int
	numbers := g.numbers(&crawford)
	if len(words) < 2+fewestNumbers || len(words) > 2+len(numbers) {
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
		if *numbers[i], err = strconv.Atoi(word); err != nil {
			return g, err
		}
	}
	g.match.Crawford = crawford == 1
	g.result.Points = int(g.result.Win) * g.cube.Value
	return g, g.check()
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
	case g.phase == Moving:
		return g.dice.check()
	case g.phase == Over && (!g.result.Winner.seated() || g.result.Win < SingleWin || g.result.Win > BackgammonWin):
		return errors.New("it has an impossible result")
	}
	return nil
}
