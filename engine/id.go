package engine

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"strings"
)

const idBytes = 10

// ID is the position's GNU Backgammon Position ID.
func (p Position) ID() string {
	first, firstBits := packSide(&p.theirs)
	second, _ := packSide(&p.mine)
	var packed [16]byte
	binary.LittleEndian.PutUint64(packed[:], first|second<<firstBits)
	binary.LittleEndian.PutUint64(packed[8:], second>>(64-firstBits))
	return base64.RawStdEncoding.EncodeToString(packed[:idBytes])
}

// packSide gives a 1 for each checker on a point and then a 0, point by point from the lowest bit.
func packSide(side *[26]uint8) (packed uint64, bits uint8) {
	for _, count := range side[1:] {
		packed |= (1<<count - 1) << bits
		bits += count + 1
	}
	return packed, bits
}

// ParsePosition reads a GNU Backgammon Position ID.
func (v Variant) ParsePosition(id string) (Position, error) {
	packed, err := base64.RawStdEncoding.DecodeString(strings.TrimSpace(id))
	if err != nil || len(packed) != idBytes {
		return Position{}, fmt.Errorf("%.40q is not a Position ID, which has 14 characters, such as 4HPwATDgc/ABMA", id)
	}
	var sides [2][26]uint8
	place := 0
	for bit := range 8 * idBytes {
		switch {
		case packed[bit/8]>>(bit%8)&1 == 0:
			place++
		case place >= 2*Bar:
			return Position{}, fmt.Errorf("position %s: it has checkers beyond the board", id)
		default:
			sides[place/Bar][place%Bar+1]++
		}
	}
	p, err := v.Position(sides[1], sides[0])
	if err != nil {
		return Position{}, fmt.Errorf("position %s: %w", id, err)
	}
	return p, nil
}
