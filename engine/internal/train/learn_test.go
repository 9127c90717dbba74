package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

func randomMatrix(chance *rand.Rand, rows, columns int, filled float64) matrix {
	m := newMatrix(rows, columns)
	for i := range rows {
		for j := range columns {
			if chance.Float64() < filled {
				m.row(i)[j] = float32(chance.NormFloat64())
			}
		}
	}
	return m
}

func TestProductsAreSumsOfTheirTerms(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][3]int{{1, 1, 1}, {7, 257, 6}, {101, 130, 193}} {
		a, b := randomMatrix(chance, size[0], size[1], 0.4), randomMatrix(chance, size[1], size[2], 1)
		product, columns := a.times(b), b.transposed()
		for i := range a.Rows {
			for j, got := range product.row(i) {
				if want := dot(a.row(i), columns.row(j)); math.Abs(float64(got-want)) > 1e-4 {
					t.Fatalf("%v: cell %d, %d is %v, want %v", size, i, j, got, want)
				}
			}
		}
	}
}

func TestTheKernelMatchesItsTwin(t *testing.T) {
	m := randomMatrix(rand.New(rand.NewPCG(1, 1)), 4, span, 1)
	terms := []term{{3 * span, 0.5}, {span, -2}}
	got, want := [span]float32(m.row(0)), [span]float32(m.row(0))
	addTerms(&got, m.Cells, terms)
	addTermsGo(&want, m.Cells, terms)
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestABasisTurnsToTheEigenvectors(t *testing.T) {
	// Five directions of seventy, as when most units are never active.
	gradient := randomMatrix(rand.New(rand.NewPCG(1, 1)), 70, 5, 0.5)
	b := newSOAP(70, 5).Inputs
	b.watch(gradient, gradient.transposed())
	for range 200 {
		b.turn()
	}
	lengths, turned := b.Vectors.times(b.Vectors.transposed()), b.Vectors.times(b.Covariance).times(b.Vectors.transposed())
	for i := range 70 {
		for j := range 70 {
			if math.Abs(float64(lengths.row(i)[j]-identity(70).row(i)[j])) > 1e-5 || i != j && math.Abs(float64(turned.row(i)[j])) > 0.01 {
				t.Fatalf("vectors %d and %d have product %v and covariance %v", i, j, lengths.row(i)[j], turned.row(i)[j])
			}
		}
	}
}

func TestGradientsAreTheSlopesOfTheOutputs(t *testing.T) {
	m := newModel(smallNet().Main)
	pairs := newProbe(engine.Backgammon, 5)[:tracedPairs+3]
	l := newLearner(&m, func(_ *pair, _, slopes [2][]float32) { slopes[0][2], slopes[1][2] = 1, 0 })
	total := func() (sum float64) {
		trace := m.newTrace(2 * len(pairs))
		l.judge(&trace, pairs)
		for i := range pairs {
			sum += float64(trace.outputs(2 * i)[2])
		}
		return sum
	}
	before := total()
	for depth, gradient := range l.gradients(pairs) {
		for _, input := range []int{25, gradient.Rows - 1} {
			for unit, got := range gradient.row(input)[:6] {
				const nudge = 1.0 / 4096
				m.Layers[depth].Weights.row(input)[unit] += nudge
				if want := (total() - before) / nudge; math.Abs(float64(got)-want) > 0.03+0.01*math.Abs(want) {
					t.Errorf("layer %d, input %d, unit %d has gradient %v, want %v", depth, input, unit, got, want)
				}
				m.Layers[depth].Weights.row(input)[unit] -= nudge
			}
		}
	}
}

func TestOnlyOutputsFarPastCertaintyAreDrawnIn(t *testing.T) {
	won := sample{engine.Backgammon.Start(), net.Chances{Win: 1}}
	outputs, slopes := []float32{300, 0, 30, -300, -30, 0}, make([]float32, 6)
	mainLoss(&pair{won, won}, [2][]float32{outputs, outputs}, [2][]float32{slopes, slopes})
	for i, want := range []float64{0.026, 0, 0, -0.026, 0, 0} {
		if math.Abs(float64(slopes[i])-want) > 1e-5 {
			t.Errorf("an output of %v has slope %v, want %v", outputs[i], slopes[i], want)
		}
	}
}

func TestANetPastSixteenBitsIsScaledToFit(t *testing.T) {
	probe := someOf(newProbe(engine.Backgammon, 3))
	for name, c := range map[string]struct {
		within  float64
		stretch func(layers []layer)
	}{
		"first sums sixteen times as large": {0.01, func(layers []layer) {
			layers[0].Average.scale(16)
			layers[1].Average.part(0, layers[0].Average.Columns).scale(1.0 / 16)
		}},
		"one freak position's peaks": {0.02, func(layers []layer) {
			for _, l := range layers[1:] {
				for unit := 0; unit < len(l.Peaks); unit += 4 {
					l.Peaks[unit] = 500
				}
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			weights, _ := net.ShippedWeights(engine.Backgammon)
			r := run{Main: newModel(weights.Main), Pruner: newModel(weights.Pruner)}
			r.Main.survey(probe)
			c.stretch(r.Main.Layers)
			for depth, l := range r.Main.averaged()[1:] {
				if widest := max(slices.Max(l.Weights), -slices.Min(l.Weights)); widest >= 8 {
					t.Errorf("layer %d has a weight of %v, which the file would cut short", depth+2, widest)
				}
			}
			fitted, err := net.Parse(r.weightsFile())
			if err != nil {
				t.Fatal(err)
			}
			got, want := fitted.NewEvaluator(), net.Shipped(engine.Backgammon).NewEvaluator()
			for _, s := range probe {
				if a, b := got.Chances(s.position).Equity(), want.Chances(s.position).Equity(); math.Abs(float64(a-b)) > c.within {
					t.Fatalf("%s is worth %v, want %v", s.position.ID(), a, b)
				}
			}
		})
	}
}

// BenchmarkLabel is the cost of a label beside that of learning from it once.
func BenchmarkLabel(b *testing.B) {
	b.Run("making", func(b *testing.B) {
		labels := 0
		for b.Loop() {
			labels += 2 * len(newProbe(engine.Backgammon, 10))
		}
		b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(labels), "µs/label")
	})
	b.Run("learning", func(b *testing.B) {
		batch := newProbe(engine.Backgammon, 80)
		r, _ := newRun(engine.Backgammon, courses[engine.Backgammon].further, batch)
		r.Main.Steps, r.Pruner.Steps = 1024, 1024
		main, pruner := newLearner(&r.Main, mainLoss), newLearner(&r.Pruner, prunerLoss)
		for b.Loop() {
			main.step(batch, 0)
			pruner.step(batch, 0)
		}
		b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(2*len(batch)*b.N), "µs/label")
	})
}
