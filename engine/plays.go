package engine

import (
	"errors"
	"math/bits"
)

// Play is a whole turn's steps and the position that they lead to. With no legal step, the one
// legal play has none.
type Play struct {
	after       Position // still seen by the mover
	count, hits uint8
	from, dice  [4]uint8
}

// Result is the position after the play, with the opponent on roll.
func (p Play) Result() Position { return p.after.Flip() }

// Steps lists the play's steps in an order in which they can be made.
func (p Play) Steps() []Step {
	steps := make([]Step, p.count)
	for i := range steps {
		steps[i] = p.step(i)
	}
	return steps
}

func (p Play) step(i int) Step {
	from, die := int(p.from[i]), int(p.dice[i])
	return Step{From: from, To: max(from-die, Off), Die: die, Hit: p.hits>>i&1 != 0}
}

var errFinished = errors.New("the game is over")

func (p *Position) checkRoll(d Dice) error {
	switch {
	case !p.real:
		return errNoPosition
	case p.mine[Off] == Checkers || p.theirs[Off] == Checkers:
		return errFinished
	}
	return d.check()
}

// Plays lists the legal plays of a roll, one for each position that can result. There is always
// at least one.
func (p Position) Plays(d Dice) ([]Play, error) { return p.AppendPlays(nil, d) }

// AppendPlays is Plays into a slice of the caller's. For backgammon it allocates nothing once the
// slice is large enough.
func (p Position) AppendPlays(plays []Play, d Dice) ([]Play, error) {
	if err := p.checkRoll(d); err != nil {
		return plays, err
	}
	l := lister{mover: newMover(&p, d), first: len(plays)}
	start, held := Play{after: p}, occupied(&p.mine)
	if d[0] != d[1] {
		return l.mixed(plays, &start, held, d.high(), d.low()), nil
	}
	if l.mayTrap(held, d[0]) {
		l.seen = map[[26]uint8]bool{}
	}
	return l.double(plays, start, held, everywhere, d[0]), nil
}

// lister appends one roll's plays to a slice, from index first on.
type lister struct {
	mover
	first int
	// seen is set where the order of a double's steps can matter, and so every order is tried.
	seen map[[26]uint8]bool
}

// mayTrap reports whether four steps of a die could complete a forbidden row. Each point of the row
// needs a checker of its own, and so at least as many steps as the nearest one is away.
func (l *lister) mayTrap(held pointSet, die int) bool {
	var within [4]pointSet // the points that a checker can reach in 0 to 3 steps
	for steps := range within {
		within[steps] = alongTheirRoute(held)
		held |= held >> die & l.open
	}
	reached := alongTheirRoute(held)
	for row := pointSet(0b111111 << 1); row&l.trapZone == row; row <<= 1 {
		steps := 0
		for _, near := range within {
			steps += bits.OnesCount32(uint32(row &^ near))
		}
		if steps <= 4 && row&reached == row {
			return true
		}
	}
	return false
}

// double extends a play by steps from the allowed points. Taking the rearmost checker first
// reaches each result exactly once.
func (l *lister) double(plays []Play, play Play, held, allowed pointSet, die int) []Play {
	from := l.sources(&play.after, held, die) & allowed
	if from == 0 {
		return l.keepLongest(plays, &play)
	}
	for ; from != 0; from &^= only(from.highest()) {
		point := from.highest()
		next := play
		l.move(&next, point, die)
		allowed = below(point + 1)
		if l.seen != nil {
			if l.seen[next.after.mine] {
				continue
			}
			l.seen[next.after.mine], allowed = true, everywhere
		}
		if next.count == 4 {
			plays = l.keepLongest(plays, &next)
		} else {
			plays = l.double(plays, next, heldAfter(&play.after, held, point, die), allowed, die)
		}
	}
	return plays
}

func (l *lister) keepLongest(plays []Play, play *Play) []Play {
	if len(plays) > l.first {
		switch longest := plays[l.first].count; {
		case play.count < longest:
			return plays
		case play.count > longest:
			plays = plays[:l.first]
		}
	}
	return append(plays, *play)
}

// mixed lists the plays of two different dice.
func (l *lister) mixed(plays []Play, start *Play, held pointSet, high, low int) []Play {
	// lowWith[a] is the points whose low step was listed together with a high step from a.
	var lowWith [26]pointSet
	// Two separate checkers that stay on the board give a result of their own. Only the other
	// plays can repeat one, so only they are compared.
	doubtful := make([]int, 0, 64)
	var opening [2]pointSet
	for order, dice := range [2]Dice{{high, low}, {low, high}} {
		opening[order] = l.sources(&start.after, held, dice[0])
		for from := opening[order]; from != 0; from &^= only(from.highest()) {
			a := from.highest()
			half := *start
			l.move(&half, a, dice[0])
			then := l.sources(&half.after, heldAfter(&start.after, held, a, dice[0]), dice[1])
			if order == 0 {
				lowWith[a] = then
			}
			for ; then != 0; then &^= only(then.highest()) {
				b := then.highest()
				if order == 1 && lowWith[b].has(a) {
					continue
				}
				plays = append(plays, half)
				last := len(plays) - 1
				l.move(&plays[last], b, dice[1])
				if a > dice[0] && b > dice[1] && b != a-dice[0] && a != b-dice[1] {
					continue
				}
				if repeats(plays, doubtful, &plays[last].after) {
					plays = plays[:last]
				} else {
					doubtful = append(doubtful, last)
				}
			}
		}
	}
	switch {
	case len(plays) > l.first:
		return plays
	case opening[0] != 0:
		return l.singles(plays, start, opening[0], high)
	case opening[1] != 0:
		return l.singles(plays, start, opening[1], low)
	}
	return append(plays, *start)
}

func repeats(plays []Play, among []int, result *Position) bool {
	for _, i := range among {
		if plays[i].after == *result {
			return true
		}
	}
	return false
}

func (l *lister) singles(plays []Play, start *Play, from pointSet, die int) []Play {
	for ; from != 0; from &^= only(from.highest()) {
		plays = append(plays, *start)
		l.move(&plays[len(plays)-1], from.highest(), die)
	}
	return plays
}
