package train

import (
	"math"
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// model is one net being trained.
type model struct {
	Layers []layer
	Steps  int
}

type layer struct {
	// Weights has a row for each input, then one of biases. Average follows it slowly, which evens
	// out the steps' noise, and is what plays and ships.
	Weights, Average matrix
	Optimiser        soap
	// Budget is how many units may be active on average. LogPrice rises while more are.
	Budget, LogPrice float64
	// Peaks is the highest value that each unit has been seen to take of late.
	Peaks []float32
}

func newModel(layers []net.Layer) (m model) {
	for _, l := range layers {
		units := len(l.Biases)
		inputs := len(l.Weights) / units
		weights, average := newMatrix(inputs+1, units), newMatrix(inputs+1, units)
		for input := range inputs {
			copy(weights.row(input), l.Weights[input*units:])
		}
		copy(weights.row(inputs), l.Biases)
		copy(average.Cells, weights.Cells)
		m.Layers = append(m.Layers, layer{
			Weights: weights, Average: average, Optimiser: newSOAP(inputs+1, units),
			LogPrice: math.Log(lowestPrice), Peaks: make([]float32, units),
		})
	}
	return m
}

// untrained makes random layers of the same sizes as others.
func untrained(like []net.Layer, chance *rand.Rand) (layers []net.Layer) {
	for depth, l := range like {
		spread := math.Sqrt(2 * float64(len(l.Biases)) / float64(len(l.Weights)))
		if depth == len(like)-1 {
			spread /= 10
		}
		weights := make([]float32, len(l.Weights))
		for i := range weights {
			weights[i] = float32(spread * chance.NormFloat64())
		}
		layers = append(layers, net.Layer{Biases: make([]float32, len(l.Biases)), Weights: weights})
	}
	return layers
}

// averaged is the net that plays, scaled for its file.
func (m *model) averaged() (layers []net.Layer) {
	var peaks [][]float32
	for _, l := range m.Layers {
		var cells []float32
		for i := range l.Average.Rows {
			cells = append(cells, l.Average.row(i)...)
		}
		biases := len(cells) - l.Average.Columns
		layers, peaks = append(layers, net.Layer{Biases: cells[biases:], Weights: cells[:biases]}), append(peaks, l.Peaks)
	}
	net.Fit(layers, peaks)
	return layers
}

// survey notes the hidden units' peaks over some samples, and counts how many of each layer's are
// active on average.
func (m *model) survey(samples []sample) (active []float64) {
	t := m.newTrace(len(samples))
	m.forward(&t, samples)
	for depth, l := range m.Layers[:len(m.Layers)-1] {
		for unit := range l.Peaks {
			l.Peaks[unit] *= 0.99
		}
		count := 0
		for i := range samples {
			for unit, value := range t.values[depth+1].row(i)[:len(l.Peaks)] {
				if value > 0 {
					l.Peaks[unit] = max(l.Peaks[unit], value)
					count++
				}
			}
		}
		active = append(active, float64(count)/float64(max(len(samples), 1)))
	}
	return active
}

const lowestPrice, highestPrice = 1e-8, 5e-5

// adjustPrices keeps the active units, which are what an evaluation costs, near their budgets.
func (m *model) adjustPrices(samples []sample) {
	for depth, active := range m.survey(samples) {
		l := &m.Layers[depth]
		excess := min(max(4*(active/l.Budget-1), -0.2), 0.2)
		l.LogPrice = min(max(l.LogPrice+excess, math.Log(lowestPrice)), math.Log(highestPrice))
	}
}
