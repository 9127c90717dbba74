package train

import (
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

type sample struct {
	position engine.Position
	label    net.Chances
}

// pair is the results of two plays of one roll: the best and a rejected one.
type pair [2]sample

// A loss sets the gradients of a pair's outputs. An error that both plays share does not change
// the choice between them, so the gap between their errors is punished on top of the errors.
type loss func(p *pair, traces []trace)

func gap(errors [2]float32, side int) float32 {
	return min(max(errors[side]-errors[1-side], -0.1), 0.1)
}

// mainLoss is the cross-entropy of the endings, and the gap.
func mainLoss(p *pair, traces []trace) {
	var chances [2]net.Chances
	var errors [2]float32
	for side := range p {
		chances[side] = net.Softmax((*net.Endings)(traces[side].outputs), &p[side].position)
		errors[side] = chances[side].Equity() - p[side].label.Equity()
	}
	for side, c := range chances {
		got, want := c.Endings(), p[side].label.Endings()
		for i, points := range (net.Endings{1, 2, 3, -1, -2, -3}) {
			traces[side].ofOutputs()[i] = got[i] - want[i] + gap(errors, side)*got[i]*(points-c.Equity())
		}
	}
}

// prunerLoss is nearly all gap, since the pruner only ranks plays.
func prunerLoss(p *pair, traces []trace) {
	var errors [2]float32
	for side := range p {
		errors[side] = traces[side].outputs[0] - p[side].label.Equity()
	}
	for side := range p {
		traces[side].ofOutputs()[0] = 0.05*errors[side] + gap(errors, side)
	}
}

// learner takes a model through steps of Adam. However many cores share a step, each sum is made
// by one of them in a fixed order, so the result is the same.
type learner struct {
	*model
	loss   loss
	traces []trace
}

// averagedOver is about how many steps the averaged weights remember.
const averagedOver = 200

func (l *learner) step(batch []pair, rate float64) {
	for len(l.traces) < 2*len(batch) {
		l.traces = append(l.traces, l.newTrace())
	}
	share(len(batch), func(i int) {
		traces := l.traces[2*i:][:2]
		l.forward(&traces[0], batch[i][0].position)
		l.forward(&traces[1], batch[i][1].position)
		l.loss(&batch[i], traces)
		l.backward(&traces[0])
		l.backward(&traces[1])
	})
	l.Steps++
	// Adam's first steps are as long as its later ones but point nowhere, so they are kept short.
	rate *= min(1, float64(l.Steps)/100)
	follow := max(1.0/averagedOver, 1/(1+float32(l.Steps)/50))
	for depth := range l.Layers {
		const band = 16 // rows whose gradient stays in the nearest caches
		layer := &l.Layers[depth]
		share((layer.rows()+band-1)/band, func(i int) {
			first, end := i*band, min(i*band+band, layer.rows())
			gradient := make([]float32, (end-first)*layer.Units)
			for _, t := range l.traces[:2*len(batch)] {
				for row, value := range t.values[depth][first:end] {
					if value > 0 {
						addScaled(gradient[row*layer.Units:][:layer.Units], t.gradients[depth], value)
					}
				}
			}
			layer.descend(first*layer.Units, gradient, float32(rate), follow)
		})
	}
}

func (l *layer) descend(first int, gradient []float32, rate, follow float32) {
	// The first keeps Adam from long steps on next to no evidence; the second keeps an idle
	// weight's figures away from denormal numbers, which are slow.
	const leastEvidence, trickle = 1e-3, 1e-15
	matrix, average, means, squares := l.Matrix[first:], l.Average[first:], l.Means[first:], l.Squares[first:]
	for i, g := range gradient {
		g += trickle
		means[i] += 0.1 * (g - means[i])
		squares[i] += 0.01 * (g*g - squares[i])
		matrix[i] -= rate * means[i] / (float32(math.Sqrt(float64(squares[i]))) + leastEvidence)
		average[i] += follow * (matrix[i] - average[i])
	}
}

// share does jobs 0 to count-1 on all cores.
func share(count int, job func(int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				job(i)
			}
		})
	}
	workers.Wait()
}
