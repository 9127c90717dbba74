package train

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// model is one net being trained. Its fields are exported for the checkpoint.
type model struct {
	Layers []layer
	Steps  int
}

type layer struct {
	Units int
	// Matrix has a row for each input, then one of biases. Average follows it slowly, which evens
	// out the steps' noise, and is what plays and ships. Means and Squares are Adam's.
	Matrix, Average, Means, Squares []float32
	// Budget is how many units may be active on average. LogPrice rises while more are.
	Budget, LogPrice float64
}

func newModel(layers []net.Layer) (m model) {
	for _, l := range layers {
		matrix := slices.Concat(l.Weights, l.Biases)
		m.Layers = append(m.Layers, layer{
			Units: len(l.Biases), Matrix: matrix, Average: slices.Clone(matrix),
			Means: make([]float32, len(matrix)), Squares: make([]float32, len(matrix)),
			LogPrice: math.Log(lowestPrice),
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

func (m *model) averaged() (layers []net.Layer) {
	for _, l := range m.Layers {
		biases := len(l.Average) - l.Units
		layers = append(layers, net.Layer{Biases: l.Average[biases:], Weights: l.Average[:biases]})
	}
	return layers
}

func (l *layer) rows() int             { return len(l.Matrix) / l.Units }
func (l *layer) row(i int) []float32   { return l.Matrix[i*l.Units:][:l.Units] }
func (m *model) hiddenLayers() []layer { return m.Layers[:len(m.Layers)-1] }

// trace is one position's way through a model and back. For each layer, values holds what comes in
// before the rectifier, with a last 1 for the biases, and gradients the gradient of its sums.
type trace struct {
	values, gradients [][]float32
	outputs           []float32
}

func (m *model) newTrace() (t trace) {
	for _, l := range m.Layers {
		values := make([]float32, l.rows())
		values[l.rows()-1] = 1
		t.values, t.gradients = append(t.values, values), append(t.gradients, make([]float32, l.Units))
	}
	t.outputs = make([]float32, m.Layers[len(m.Layers)-1].Units)
	return t
}

func (m *model) forward(t *trace, p engine.Position) {
	clear(t.values[0][:net.Inputs])
	for _, input := range net.InputsOf(p) {
		t.values[0][input]++
	}
	for depth := range m.Layers {
		l, sums := &m.Layers[depth], t.outputs
		if depth+1 < len(m.Layers) {
			sums = t.values[depth+1][:l.Units]
		}
		clear(sums)
		for i, value := range t.values[depth] {
			if value > 0 {
				addScaled(sums, l.row(i), value)
			}
		}
	}
}

// ofOutputs is where the loss puts its gradient before backward.
func (t *trace) ofOutputs() []float32 { return t.gradients[len(t.gradients)-1] }

func (m *model) backward(t *trace) {
	// An active unit has a price. Its step at zero is smoothed over sums within edge of it.
	const edge = 0.4
	for depth := len(m.Layers) - 1; depth > 0; depth-- {
		price := float32(math.Exp(m.Layers[depth-1].LogPrice))
		gradients := t.gradients[depth-1]
		for i, sum := range t.values[depth][:len(gradients)] {
			gradients[i] = 0
			if near := edge*edge - sum*sum; near > 0 {
				gradients[i] = near * price * (0.75 / (edge * edge * edge))
			}
			if sum > 0 {
				gradients[i] += dot(t.gradients[depth], m.Layers[depth].row(i))
			}
		}
	}
}

// activity is how many units of each hidden layer are active, on average over the samples.
func (m *model) activity(samples []sample) []float64 {
	t, counts := m.newTrace(), make([]float64, len(m.hiddenLayers()))
	for _, s := range samples {
		m.forward(&t, s.position)
		for depth, l := range m.hiddenLayers() {
			for _, sum := range t.values[depth+1][:l.Units] {
				if sum > 0 {
					counts[depth] += 1 / float64(len(samples))
				}
			}
		}
	}
	return counts
}

const lowestPrice, highestPrice = 1e-7, 5e-5

// adjustPrices keeps the active units, which are what an evaluation costs, near their budgets.
func (m *model) adjustPrices(samples []sample) {
	for depth, active := range m.activity(samples) {
		l := &m.Layers[depth]
		excess := min(max(4*(active/l.Budget-1), -0.1), 0.1)
		l.LogPrice = min(max(l.LogPrice+excess, math.Log(lowestPrice)), math.Log(highestPrice))
	}
}
