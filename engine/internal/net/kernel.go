package net

// The four kernels below are the whole cost of an evaluation. They are integer arithmetic, so the
// assembly and these pure Go twins agree to the last bit, and a seeded game is the same everywhere.

const (
	// block is how many of a layer's outputs are summed at once; layers are stored block by block.
	block = 64
	// firstBlock is the same for the first layer, whose sums are half as wide.
	firstBlock = 128
	// spareBits are dropped from each term of an output, so that 128 units at their largest cannot
	// overflow its sum.
	spareBits = 6
	// overrun is the room that a list of units needs after its end: gather stores whole vectors, and spread reads ahead.
	overrun = 16
)

// swap takes one first-layer row out of the sums and puts another in: a checker has moved.
type swap struct{ out, in uint32 }

// unitStride multiplies the numbers of active units, so that the assembly reaches a unit's
// 128-byte row with a scaled index.
const unitStride = 16

func patchGo(sums, rows []int16, swaps []swap) {
	for _, s := range swaps {
		out := rows[int(s.out)*len(sums):][:len(sums)]
		in := rows[int(s.in)*len(sums):][:len(sums)]
		for i := range sums {
			sums[i] += in[i] - out[i]
		}
	}
}

// gatherGo lists the active units, those with a positive sum, and returns how many there are.
func gatherGo(sums []int16, units []uint16, values []int16) int {
	n := 0
	for i, sum := range sums {
		if sum > 0 {
			units[n], values[n] = uint16(i*unitStride), sum
			n++
		}
	}
	return n
}

// spreadGo sums the rows of the active units, of which there must be an even number, and overrun after them.
func spreadGo(sums []int16, biases []int32, blocks []int16, units []uint16, values []int16) {
	size := len(blocks) / (len(sums) / block)
	for first := 0; first < len(sums); first += block {
		wide := [block]int32(biases[first:])
		for n, unit := range units {
			value := int32(values[n])
			for i, weight := range (*[block]int16)(blocks[int(unit)/unitStride*block:]) {
				wide[i] += value * int32(weight)
			}
		}
		for i, sum := range wide {
			sums[first+i] = int16(min(max(sum>>weightBits, -1<<15), 1<<15-1))
		}
		blocks = blocks[size:]
	}
}

// concludeGo multiplies the positive sums by one output's weights, two at a time.
func concludeGo(sums, weights []int16) (total int32) {
	for i := 0; i < len(sums); i += 2 {
		total += (int32(max(sums[i], 0))*int32(weights[i]) + int32(max(sums[i+1], 0))*int32(weights[i+1])) >> spareBits
	}
	return total
}
