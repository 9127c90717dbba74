//go:build !amd64 || purego

package net

// These are functions, since what is passed to a function variable has to be allocated.

func patch(sums, rows []int16, swaps []swap) { patchGo(sums, rows, swaps) }

func gather(sums []int16, units []uint16, values []int16) int { return gatherGo(sums, units, values) }

func spread(sums []int16, biases []int32, blocks []int16, units []uint16, values []int16) {
	spreadGo(sums, biases, blocks, units, values)
}

func conclude(sums, weights []int16) int32 { return concludeGo(sums, weights) }
