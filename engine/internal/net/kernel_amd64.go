//go:build !purego

package net

import "golang.org/x/sys/cpu"

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// packers holds, for each set of eight units, the byte shuffle that moves its members to the front.
var packers = func() (table [256][16]byte) {
	for set := range table {
		shuffle := table[set][:0]
		for unit := range byte(8) {
			if set>>unit&1 == 1 {
				shuffle = append(shuffle, 2*unit, 2*unit+1)
			}
		}
	}
	return table
}()

func patch(sums, rows []int16, swaps []swap) {
	if vectors {
		patchAVX2(sums, rows, swaps)
	} else {
		patchGo(sums, rows, swaps)
	}
}

func gather(sums []int16, units []uint16, values []int16) int {
	if vectors {
		return gatherAVX2(sums, &units[0], &values[0], &packers)
	}
	return gatherGo(sums, units, values)
}

func spread(sums []int16, biases []int32, blocks []int16, units []uint16, values []int16) {
	if vectors {
		spreadAVX2(sums, &biases[0], &blocks[0], len(blocks)/(len(sums)/block), units, values)
	} else {
		spreadGo(sums, biases, blocks, units, values)
	}
}

func conclude(sums, weights []int16) int32 {
	if vectors {
		return concludeAVX2(sums, &weights[0])
	}
	return concludeGo(sums, weights)
}

//go:noescape
func patchAVX2(sums, rows []int16, swaps []swap)

//go:noescape
func gatherAVX2(sums []int16, units *uint16, values *int16, packers *[256][16]byte) int

//go:noescape
func spreadAVX2(sums []int16, biases *int32, blocks *int16, size int, units []uint16, values []int16)

//go:noescape
func concludeAVX2(sums []int16, weights *int16) int32
