package engine

import (
	"encoding/binary"
	"math/bits"
)

// pointSet has bit n set for point n.
type pointSet uint32

const (
	onBoard    pointSet = 1<<25 - 2
	home       pointSet = 1<<7 - 2
	everywhere pointSet = 1<<26 - 1
)

func only(point int) pointSet  { return 1 << (point & 31) }
func below(point int) pointSet { return only(point) - 1 }

func (s pointSet) has(point int) bool { return s&only(point) != 0 }
func (s pointSet) highest() int       { return bits.Len32(uint32(s)) - 1 }

// occupied is the points, bar included, on which a side has a checker.
func occupied(side *[26]uint8) pointSet { return holding(side, 1) }

// holding is the points, bar included, on which a side has n checkers or more.
func holding(side *[26]uint8, n uint8) pointSet {
	const ones, gather = 0x0101010101010101, 0x0102040810204080
	var s pointSet
	// Eight points at a time: adding 128-n sets the top bit of each count that reaches n.
	for i := 1; i < Bar; i += 8 {
		reached := (binary.LittleEndian.Uint64(side[i:]) + ones*uint64(128-n)) >> 7 & ones
		s |= pointSet(reached*gather>>56) << i
	}
	if side[Bar] >= n {
		s |= only(Bar)
	}
	return s
}
