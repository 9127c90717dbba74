// Package nardy judges long nardy positions. While the sides can still block each other it weighs
// their features with a small net, fitted by self-play; after that it counts rolls.
package nardy

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

const hidden = 32

type units = [hidden]float32

// Weights are an evaluator. They are safe for concurrent use.
type Weights struct {
	Features [2][perSide]units
	Biases   units
	Endings  [hidden]net.Endings
}

//go:embed weights.bin
var shipped []byte

// Shipped is the evaluator that the bots use.
var Shipped = sync.OnceValue(func() *Weights {
	w := new(Weights)
	if n, err := binary.Decode(shipped, binary.LittleEndian, w); err != nil || n != len(shipped) {
		panic("nardy: weights.bin does not match the features; fit it again")
	}
	return w
})

// MarshalBinary gives the contents of weights.bin.
func (w *Weights) MarshalBinary() ([]byte, error) { return binary.Append(nil, binary.LittleEndian, w) }

// Chances are those of the side on roll, before it rolls.
func (w *Weights) Chances(p engine.Position) net.Chances {
	// With every checker home nothing is in anyone's way, so backgammon's table holds here too.
	if c, known := net.Known(&p); known {
		return c
	}
	if IsRace(&p) {
		mine, theirs := p.Sides()
		return race(&mine, &theirs)
	}
	var t trace
	return w.weigh(&p, &t)
}

// Rough is the equity without the cube. The net is too small to need a cheaper one beside it.
func (w *Weights) Rough(p engine.Position) float32 { return w.Chances(p).Equity() }

// trace is a position's way through the net.
type trace struct {
	features features
	sums     units
}

func (w *Weights) weigh(p *engine.Position, t *trace) net.Chances {
	mine, theirs := p.Sides()
	t.features.describe(&mine, &theirs)
	t.sums = w.Biases
	for half := range t.features {
		for i, value := range &t.features[half] {
			if value != 0 {
				addScaled(&t.sums, &w.Features[half][i], value)
			}
		}
	}
	var outputs net.Endings
	for unit, sum := range &t.sums {
		if sum > 0 {
			for i, weight := range &w.Endings[unit] {
				outputs[i] += sum * weight
			}
		}
	}
	return net.Softmax(&outputs, p)
}

func addScaled(sums, row *units, by float32) {
	for i := 0; i < hidden; i += 4 {
		sums[i] += by * row[i]
		sums[i+1] += by * row[i+1]
		sums[i+2] += by * row[i+2]
		sums[i+3] += by * row[i+3]
	}
}
