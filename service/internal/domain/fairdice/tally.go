package fairdice

import (
	"math"

	"github.com/glowgammon/glowgammon/engine"
)

// EnoughRolls lets even the rarest roll be expected five times, as the chi-square test needs.
const EnoughRolls = 5 * 36

// Tally counts the rolls of one kind of player. It is stored as JSON.
type Tally struct {
	// Rolls is indexed by the higher die less one, and then the lower.
	Rolls [6][6]int `json:"rolls"`
	// Tries counts the rolls from the bar whose luck decided whether a checker came in. Entered is
	// how often one did, and Due how often one should have.
	Tries   int     `json:"tries"`
	Entered int     `json:"entered"`
	Due     float64 `json:"due"`
}

// Count adds a move's roll, given the game before it. An opening roll belongs to both players and
// is never a double, so it is left out.
func (t *Tally) Count(before engine.Game, move engine.Action) {
	if move.Verb != engine.Moves || before.Phase() == engine.Opening {
		return
	}
	t.Add(move.Dice)
	mine, theirs := before.SeenBy(move.Seat).Sides()
	closed := 0
	for _, checkers := range theirs[1:7] {
		if checkers >= 2 {
			closed++
		}
	}
	if mine[engine.Bar] == 0 || closed == 0 || closed == 6 {
		return
	}
	t.Tries++
	t.Due += 1 - float64(closed*closed)/36
	if len(move.Play.Steps()) > 0 {
		t.Entered++
	}
}

// Add adds a roll.
func (t *Tally) Add(d engine.Dice) { t.Rolls[max(d[0], d[1])-1][min(d[0], d[1])-1]++ }

// Sum adds up a value of every roll counted.
func (t Tally) Sum(value func(high, low int) int) (sum int) {
	for high, row := range t.Rolls {
		for low, count := range row {
			sum += count * value(high+1, low+1)
		}
	}
	return sum
}

// Total is the number of rolls.
func (t Tally) Total() int { return t.Sum(func(int, int) int { return 1 }) }

// ChiSquare compares the 21 rolls with fair dice. Chance is how often fair dice stray at least as far.
func (t Tally) ChiSquare() (statistic, chance float64) {
	total := float64(t.Total())
	for high, row := range t.Rolls {
		for low, count := range row[:high+1] {
			due := total / 18
			if low == high {
				due = total / 36
			}
			statistic += (float64(count) - due) * (float64(count) - due) / due
		}
	}
	// With an even number of degrees of freedom, the tail is a finite sum.
	const freedom = 20
	term := math.Exp(-statistic / 2)
	for k := 1.0; k <= freedom/2; k++ {
		chance += term
		term *= statistic / 2 / k
	}
	return statistic, chance
}
