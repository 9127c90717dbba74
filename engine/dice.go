package engine

import (
	"fmt"
	"strconv"
)

// Dice is a roll.
type Dice [2]int

// String writes the higher die first, as in "6-2".
func (d Dice) String() string { return strconv.Itoa(d.high()) + "-" + strconv.Itoa(d.low()) }

func (d Dice) high() int { return max(d[0], d[1]) }
func (d Dice) low() int  { return min(d[0], d[1]) }

func (d Dice) check() error {
	if d.low() < 1 || d.high() > 6 {
		return fmt.Errorf("dice show 1 to 6, not %d and %d", d[0], d[1])
	}
	return nil
}
