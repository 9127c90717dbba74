package engine_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

// obvious is the rules written a second time, slowly, sharing nothing with the engine.
type obvious struct {
	nardy        bool
	mine, theirs [26]uint8
	headLeft     int
}

func (o obvious) facing(point int) int {
	if o.nardy {
		return (point+11)%24 + 1
	}
	return 25 - point
}

func (o obvious) step(from, die int) (obvious, bool) {
	if o.mine[from] == 0 || (o.mine[25] > 0 && from != 25) {
		return o, false
	}
	if o.nardy && from == 24 {
		if o.headLeft--; o.headLeft < 0 {
			return o, false
		}
	}
	to := from - die
	if to <= 0 {
		for point := 25; point > 0; point-- {
			if o.mine[point] > 0 && (point > 6 || (to < 0 && point > from)) {
				return o, false
			}
		}
		to = 0
	} else if there := o.theirs[o.facing(to)]; there > 1 || (o.nardy && there > 0) {
		return o, false
	} else if there == 1 {
		o.theirs[o.facing(to)] = 0
		o.theirs[25]++
	}
	o.mine[from]--
	o.mine[to]++
	return o, !o.nardy || !o.traps()
}

// traps walks the opponent's route backwards, as far as its leading checker.
func (o obvious) traps() bool {
	row := 0
	for point := 1; point <= 24 && o.theirs[0] == 0 && o.theirs[point] == 0; point++ {
		if row++; o.mine[o.facing(point)] == 0 {
			row = 0
		}
		if row == 6 {
			return true
		}
	}
	return false
}

func obviousResults(p Position, d Dice) map[Position]bool {
	start := obvious{nardy: p.Variant() == LongNardy, headLeft: 1}
	start.mine, start.theirs = p.Sides()
	high, low := max(d[0], d[1]), min(d[0], d[1])
	orders := [][]int{{high, low}, {low, high}}
	if high == low {
		orders = [][]int{{high, high, high, high}}
		if start.mine[24] == 15 && (high == 3 || high == 4 || high == 6) {
			start.headLeft = 2
		}
	}
	results, mostSteps := map[Position]bool{}, -1
	for _, dice := range orders {
		reached, steps := map[obvious]bool{start: true}, 0
		for _, die := range dice {
			next := map[obvious]bool{}
			for o := range reached {
				for from := 1; from <= 25; from++ {
					if after, ok := o.step(from, die); ok {
						next[after] = true
					}
				}
			}
			if len(next) == 0 {
				break
			}
			reached, steps = next, steps+1
		}
		if steps < mostSteps || (steps == 1 && mostSteps == 1) {
			continue // fewer dice, or the smaller where the larger plays
		}
		if steps > mostSteps {
			results, mostSteps = map[Position]bool{}, steps
		}
		for o := range reached {
			results[must(p.Variant().Position(o.theirs, o.mine))] = true
		}
	}
	return results
}

// randomPosition crowds each side into a stretch of its route, so that primes, traps and
// bear-offs are common.
func randomPosition(v Variant, chance *rand.Rand) Position {
	for {
		var sides [2][26]uint8
		for s := range sides {
			rear, span := 1+chance.IntN(30), 1+chance.IntN(24)
			for range 15 - max(0, chance.IntN(40)-25) {
				point := min(max(rear-chance.IntN(span), 1), 25-int(v))
				if point == Bar || sides[1-s][v.Facing(point)] == 0 {
					sides[s][point]++
				}
			}
			for count(sides[s]) < 15 && rear > 12 && sides[1-s][v.Facing(24)] == 0 {
				sides[s][24]++
			}
		}
		if p, err := v.Position(sides[0], sides[1]); err == nil && !p.Finished() {
			return p
		}
	}
}

func count(side [26]uint8) (n uint8) {
	for _, on := range side {
		n += on
	}
	return n
}

func TestASecondImplementationAgrees(t *testing.T) {
	for v, positions := range map[Variant]int{Backgammon: 20_000, LongNardy: 100_000} {
		if testing.Short() {
			positions /= 10
		}
		chance := rand.New(rand.NewPCG(1, uint64(v)))
		for i := range positions {
			p, d := randomPosition(v, chance), Dice{1 + chance.IntN(6), 1 + chance.IntN(6)}
			want, plays := obviousResults(p, d), must(p.Plays(d))
			got := map[Position]bool{}
			for _, play := range plays {
				got[play.Result()] = true
			}
			if len(plays) != len(want) || !maps.Equal(got, want) {
				t.Fatalf("%s %s with %s: %d plays, want %d: %v", v, p.ID(), d, len(plays), len(want), plays)
			}
			if i%40 != 0 {
				continue
			}
			clear(got)
			if stepwise(must(p.Turn(d)), got); !maps.Equal(got, want) {
				t.Fatalf("%s %s with %s: %d results step by step, want %d", v, p.ID(), d, len(got), len(want))
			}
			play := plays[chance.IntN(len(plays))]
			if read, err := p.ParsePlay(d, play.String()); err != nil || read.Result() != play.Result() {
				t.Fatalf("%s %s with %s: %q reads back as %q, %v", v, p.ID(), d, play, read, err)
			}
		}
	}
}
