package engine

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
)

var matPoints = regexp.MustCompile(`^\d{1,9}\b`)

// points is the number in "Wins 2 points" or "Losses 2 points", or 0.
func (e matEntry) points() int { return number(matPoints.FindString(e.rest)) }

// settle gives the game the points that the file does. If it has not ended, they mean a resignation.
// An error comes with its line.
func (r *matReplay) settle(game matGame) (line int, err error) {
	wins := game.endings("wins")
	won, lost := wins[0], game.endings("loses")[0]
	for _, again := range wins[1:] {
		if again.points() != won.points() || again.seat != won.seat {
			return again.line, fmt.Errorf("the game has another result on line %d: delete the one that does not count", won.line)
		}
	}
	line, points := cmp.Or(won.line, lost.line, game.line), cmp.Or(won.points(), lost.points())
	if won.line > 0 && points == 0 {
		return line, errors.New(`expected the points won, as in "Wins 2 points"`)
	}
	if r.game.match.Length == 0 && points > 0 && !r.gainsFit(points) {
		r.gains = [2]int{} // the next game is from another sitting
	}
	if r.game.phase != Over {
		winner := r.winner(won, lost)
		switch {
		case winner != Nobody:
			points = cmp.Or(points, r.gains[winner])
		case points > 0:
			return line, errors.New("this result stands in neither player's column, so the winner is not known")
		}
		if points == 0 {
			return line, nil
		}
		cube := r.game.cube.Value
		win := min(Win((points+cube-1)/cube), r.game.WorstLoss(winner.Other()))
		if err := r.do(Action{Seat: winner.Other(), Verb: Resigns, Win: win}); err != nil {
			return line, err
		}
	}
	byRule, gain := r.game.result.Points, r.gains[r.game.result.Winner]
	switch {
	case r.game.match.Length == 0:
		points = cmp.Or(gain, points)
	case gain == byRule && points != byRule && points > 0:
		return line, fmt.Errorf("the points won are %d, not %d", byRule, points)
	}
	if points != byRule {
		r.Points = points
	}
	return line, nil
}

// gainsFit reports whether a session's next heading follows from a result. GNU Backgammon's headings
// allow for the Jacoby rule, and its results do not.
func (r *matReplay) gainsFit(points int) bool {
	gain, cube := r.gains[First]+r.gains[Second], r.game.cube
	return gain == points || gain == cube.Value && cube.Owner == Nobody && points <= int(BackgammonWin)*gain
}

// winner goes by the surest sign that the file gives, or is Nobody.
func (r *matReplay) winner(won, lost matEntry) Seat {
	switch {
	case r.gains[First] > 0:
		return First
	case r.gains[Second] > 0:
		return Second
	case won.seat != Nobody:
		return won.seat
	case lost.seat != Nobody:
		return lost.seat.Other()
	}
	return Nobody
}
