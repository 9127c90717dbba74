package train

import (
	"encoding/binary"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

type sample struct {
	position engine.Position
	label    net.Chances
}

// pair is the results of two plays of one roll: the best and a rejected one.
type pair [2]sample

// MarshalBinary writes a sample for the checkpoint: its label, then its Position ID.
func (s sample) MarshalBinary() ([]byte, error) {
	stored, err := binary.Append(nil, binary.LittleEndian, s.label)
	return append(stored, s.position.ID()...), err
}

func (s *sample) UnmarshalBinary(stored []byte) error {
	n, err := binary.Decode(stored, binary.LittleEndian, &s.label)
	if err != nil {
		return err
	}
	s.position, err = engine.Backgammon.ParsePosition(string(stored[n:]))
	return err
}
