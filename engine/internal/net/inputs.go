package net

import (
	"encoding/binary"
	"math/bits"

	"github.com/glowgammon/glowgammon/engine"
)

// side counts one side's checkers from Off to Bar, in its own numbers.
type side = [26]uint8

// Inputs is how many numbers describe a position: half for the side on roll, then half for the
// other. Each checker adds one to exactly one input, so a step changes two rows of the first layer.
const Inputs = 256

// inputOf[point][n] is the input of a checker that has n others under it. A point has inputs for its
// first four checkers and one for the rest, the bar for two and the rest, and the tray has five.
var inputOf = func() (table [32][16]uint8) {
	for n := range uint8(engine.Checkers) {
		for point := uint8(1); point <= 24; point++ {
			table[point][n] = (point-1)*5 + min(n, 4)
		}
		table[engine.Bar][n] = 120 + min(n, 2)
		table[engine.Off][n] = 123 + min((n+2)/3, 4)
	}
	return table
}()

// InputsOf gives the input of each of a position's checkers.
func InputsOf(p engine.Position) (inputs [2 * engine.Checkers]uint8) {
	mine, theirs := p.Sides()
	list := inputs[:0]
	for half, counts := range [2]side{mine, theirs} {
		for point, count := range counts {
			for _, input := range inputOf[point][:count] {
				list = append(list, uint8(half*Inputs/2)+input)
			}
		}
	}
	return inputs
}

// swaps collects what turns one position's first-layer sums into another's.
type swaps struct {
	list  [32]swap
	count int
}

// between adds the swaps for one side, whose inputs begin at base.
func (s *swaps) between(was, is *side, base uint32) {
	outs, ins := s.count, s.count
	for changed := differing(was, is); changed != 0; changed &= changed - 1 {
		point := bits.TrailingZeros32(changed)
		before, after := was[point], is[point]
		for n := after; n < before; n++ {
			s.list[outs&31].out = base + uint32(inputOf[point][n&15])
			outs++
		}
		for n := before; n < after; n++ {
			s.list[ins&31].in = base + uint32(inputOf[point][n&15])
			ins++
		}
	}
	s.count = outs
}

// differing has a bit for each point on which two sides differ. No count is over fifteen.
func differing(a, b *side) uint32 {
	eight := func(first int) uint32 {
		return nonZero(binary.LittleEndian.Uint64(a[first:])^binary.LittleEndian.Uint64(b[first:])) << first
	}
	return eight(0) | eight(8) | eight(16) | eight(18)
}

func nonZero(bytes uint64) uint32 {
	const ones, gatherBits = 0x0101010101010101, 0x0102040810204080
	return uint32((bytes + 15*ones) >> 4 & ones * gatherBits >> 56)
}
