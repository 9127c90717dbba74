package train

import (
	"bytes"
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

// MarshalBinary writes a sample for the checkpoint: its label, its Position ID, and the
// name of any variant but backgammon.
func (s sample) MarshalBinary() ([]byte, error) {
	stored, err := binary.Append(nil, binary.LittleEndian, s.label)
	stored = append(stored, s.position.ID()...)
	if v := s.position.Variant(); v != engine.Backgammon {
		stored = append(stored, " "+v.String()...)
	}
	return stored, err
}

func (s *sample) UnmarshalBinary(stored []byte) error {
	n, err := binary.Decode(stored, binary.LittleEndian, &s.label)
	if err != nil {
		return err
	}
	variant := engine.Backgammon
	id, name, named := bytes.Cut(stored[n:], []byte(" "))
	if named {
		if err := variant.UnmarshalText(name); err != nil {
			return err
		}
	}
	s.position, err = variant.ParsePosition(string(id))
	return err
}
