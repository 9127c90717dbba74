// Package net judges positions: by each game's neural net for most, by a table for bear-offs, and by
// counting rolls for long nardy's races.
//
// The main net gives the chances of each ending. A far smaller one, the pruner, gives a rough
// equity, so that a search need show the main net only the plays that may be best. Both are layers
// of rectified units in 16-bit fixed point, trained so that few units are active at once, and only
// the active units' weights are read.
package net

import (
	_ "embed"
	"math"
	"sync"

	"github.com/glowgammon/glowgammon/engine"
)

var (
	//go:embed weights.bin
	backgammonFile []byte
	//go:embed nardy.bin
	nardyFile []byte

	shipped = map[engine.Variant]embedded{engine.Backgammon: parsedOnce(backgammonFile), engine.LongNardy: parsedOnce(nardyFile)}
)

// embedded is a weights file that is parsed when its game is first played.
type embedded struct {
	file []byte
	net  func() *Net
}

func parsedOnce(file []byte) embedded {
	return embedded{file, sync.OnceValue(func() *Net {
		n, err := Parse(file)
		if err != nil {
			panic("the embedded weights: " + err.Error())
		}
		return n
	})}
}

// Shipped is the net that the program was built with for a variant's family.
func Shipped(v engine.Variant) *Net { return shipped[v.Family()].net() }

// ShippedWeights is Shipped in the form that can be trained.
func ShippedWeights(v engine.Variant) (Weights, error) { return ParseWeights(shipped[v.Family()].file) }

// Net is a main net and its pruner. It never changes, so goroutines may share it.
type Net struct{ main, pruner layers }

// layers is one net, laid out for the kernels.
type layers struct {
	emptySums []int16 // the first layer's, with every checker off
	rows      []int16
	hidden    []hiddenLayer
	outputs   []output
}

type hiddenLayer struct {
	biases []int32
	blocks []int16
}

type output struct {
	bias    float32
	weights []int16
}

// Parse reads a weights file.
func Parse(file []byte) (*Net, error) {
	main, pruner, err := split(file)
	if err != nil {
		return nil, err
	}
	return &Net{layOut(main), layOut(pruner)}, nil
}

func layOut(stored []storedLayer) (l layers) {
	first, last := stored[0], stored[len(stored)-1]
	l.rows = make([]int16, Inputs*first.units)
	first.read(l.rows, 0)
	for unit := range first.units {
		sum := fixed(first.bias(unit), valueBits)
		for _, input := range inputOf[engine.Off][:engine.Checkers] {
			sum += l.rows[int(input)*first.units+unit] + l.rows[(Inputs/2+int(input))*first.units+unit]
		}
		l.emptySums = append(l.emptySums, sum)
	}
	for _, s := range stored[1 : len(stored)-1] {
		l.hidden = append(l.hidden, layOutHidden(s))
	}
	for unit := range last.units {
		weights := make([]int16, last.inputs)
		for input := range weights {
			last.read(weights[input:input+1], input*last.units+unit)
		}
		l.outputs = append(l.outputs, output{last.bias(unit), weights})
	}
	return l
}

func layOutHidden(s storedLayer) hiddenLayer {
	h := hiddenLayer{make([]int32, s.units), make([]int16, s.inputs*s.units)}
	for unit := range h.biases {
		const half = 1 << (weightBits - 1) // so that the kernel's shift rounds
		h.biases[unit] = int32(math.Round(float64(s.bias(unit))*(1<<(valueBits+weightBits)))) + half
	}
	for first := 0; first < s.units; first += block {
		for input := range s.inputs {
			s.read(h.blocks[first*s.inputs+input*block:][:block], input*s.units+first)
		}
	}
	return h
}
