package net

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// anyValues covers the whole range, so that wrapping and saturating are compared too.
func anyValues(chance *rand.Rand, count int) []int16 {
	values, shift := make([]int16, count), chance.IntN(12)
	for i := range values {
		values[i] = max(int16(chance.Uint32()), -math.MaxInt16) >> shift
	}
	return values
}

func TestKernelsMatchTheirTwins(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		inputs, units := firstBlock*(1+chance.IntN(4)), block*(1+chance.IntN(4))

		sums, rows := anyValues(chance, inputs), anyValues(chance, 8*inputs)
		swaps := make([]swap, chance.IntN(31))
		for i := range swaps {
			swaps[i] = swap{chance.Uint32N(8), chance.Uint32N(8)}
		}
		wantSums := slices.Clone(sums)
		patch(sums, rows, swaps)
		patchGo(wantSums, rows, swaps)
		if !slices.Equal(sums, wantSums) {
			t.Fatalf("patch of %d sums by %d swaps differs", inputs, len(swaps))
		}

		for i := range sums[:chance.IntN(2)*inputs] {
			sums[i] = min(sums[i], int16(i%100/99))
		}
		active, values := make([]uint16, inputs+overrun), make([]int16, inputs+overrun)
		wantActive, wantValues := make([]uint16, inputs), make([]int16, inputs)
		n, wantN := gather(sums, active, values), gatherGo(sums, wantActive, wantValues)
		if !slices.Equal(active[:n], wantActive[:wantN]) || !slices.Equal(values[:n], wantValues[:wantN]) {
			t.Fatalf("gather of %d sums differs", inputs)
		}

		blocks, biases := anyValues(chance, inputs*units), make([]int32, units)
		for i := range biases {
			biases[i] = int32(chance.Uint32()) >> 6
		}
		next, wantNext := make([]int16, units), make([]int16, units)
		spread(next, biases, blocks, active[:n&^1], values)
		spreadGo(wantNext, biases, blocks, active[:n&^1], values)
		if !slices.Equal(next, wantNext) {
			t.Fatalf("spread of %d units to %d differs", n, units)
		}

		if got, want := conclude(next, blocks), concludeGo(next, blocks); got != want {
			t.Fatalf("conclude of %d sums = %d, want %d", units, got, want)
		}
	}
}

func TestAnOutputCannotWrapRound(t *testing.T) {
	const units, most = 128, 1<<15 - 1
	for _, weight := range []int16{most, -most} {
		got := conclude(slices.Repeat([]int16{most}, units), slices.Repeat([]int16{weight}, units))
		if want := units * most * int64(weight) >> spareBits; max(int64(got)-want, want-int64(got)) > units {
			t.Errorf("weights of %d sum to %d, want %d", weight, got, want)
		}
	}
}

func BenchmarkSpread(b *testing.B) {
	const inputs, units, active = 768, 256, 84
	chance := rand.New(rand.NewPCG(1, 1))
	blocks, values := anyValues(chance, inputs*units), anyValues(chance, active)
	sums, biases, list := make([]int16, units), make([]int32, units), make([]uint16, active, active+overrun)
	for i, unit := range chance.Perm(inputs)[:active] {
		list[i] = uint16(unit * unitStride)
	}
	b.Run("chosen", func(b *testing.B) {
		for b.Loop() {
			spread(sums, biases, blocks, list, values)
		}
	})
	b.Run("pure Go", func(b *testing.B) {
		for b.Loop() {
			spreadGo(sums, biases, blocks, list, values)
		}
	})
}
