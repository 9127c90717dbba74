package net

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

// candidates lists the results of every legal play, in order, in games that the net plays.
func candidates(v engine.Variant, count int) (positions []engine.Position) {
	chance, e := rand.New(rand.NewPCG(3, 3)), Shipped(v).NewEvaluator()
	for p := v.Start(); len(positions) < count; {
		plays := roll(p, chance)
		for _, play := range plays {
			positions = append(positions, play.Result())
		}
		if p = bestOf(e, plays).Result(); p.Finished() {
			p = v.Start()
		}
	}
	return positions
}

func bestOf(e *Evaluator, plays []engine.Play) (best engine.Play) {
	lowest := float32(math.Inf(1))
	for _, play := range plays {
		if equity := e.Chances(play.Result()).Equity(); equity < lowest {
			best, lowest = play, equity
		}
	}
	return best
}

// inFloats runs a net the plain way.
func inFloats(layers []Layer, p engine.Position) []float32 {
	values := make([]float32, Inputs)
	for _, input := range InputsOf(p) {
		values[input]++
	}
	for _, layer := range layers {
		sums := slices.Clone(layer.Biases)
		for i, value := range values {
			for unit := 0; unit < len(sums) && value > 0; unit++ {
				sums[unit] += value * layer.Weights[i*len(sums)+unit]
			}
		}
		values = sums
	}
	return values
}

func TestFixedPointFollowsFloatingPoint(t *testing.T) {
	for v := range shipped {
		weights, _ := ShippedWeights(v)
		e, positions := Shipped(v).NewEvaluator(), candidates(v, 20_000)
		for i := 0; i < len(positions); i += 20 {
			p := positions[i]
			if _, ok := Known(&p); ok {
				continue
			}
			if got, want := e.Chances(p), Softmax((*Endings)(inFloats(weights.Main, p)), &p); !near(got, want, 0.001) {
				t.Errorf("%s: chances %v, want %v", p.ID(), got, want)
			}
			if mine, _ := p.Sides(); mine[engine.Off] >= engine.Checkers-NearlyOff {
				continue
			}
			if got, want := e.Rough(p), inFloats(weights.Pruner, p)[0]; math.Abs(float64(got-want)) > 0.005 {
				t.Errorf("%s: rough equity %v, want %v", p.ID(), got, want)
			}
		}
	}
}

// The first layer's sums wrap round if they overflow, and tall stacks make the largest.
func TestTallStacksDoNotOverflow(t *testing.T) {
	for v := range shipped {
		weights, _ := ShippedWeights(v)
		e := Shipped(v).NewEvaluator()
		for point := 1; point <= engine.Bar; point++ {
			var stack side
			stack[point] = engine.Checkers
			e.main.run(&stack, &stack, make([]float32, len(Endings{})))
			for unit, want := range inFloats(weights.Main[:1], position(t, stack, stack)) {
				if got := float32(e.main.firstSums[unit]) / (1 << valueBits); math.Abs(float64(got-want)) > 0.001 {
					t.Fatalf("with stacks on %d, unit %d of the %s net sums to %v, want %v", point, unit, v, got, want)
				}
			}
		}
	}
}

func TestAnswersDoNotDependOnWhatCameBefore(t *testing.T) {
	for v := range shipped {
		used := Shipped(v).NewEvaluator()
		for _, p := range candidates(v, 5000) {
			if fresh := Shipped(v).NewEvaluator(); used.Chances(p) != fresh.Chances(p) || used.Rough(p) != fresh.Rough(p) {
				t.Fatalf("%s: a used evaluator and a fresh one differ", p.ID())
			}
		}
	}
}

func TestImpossibleEndingsHaveNoChance(t *testing.T) {
	for v := range shipped {
		e := Shipped(v).NewEvaluator()
		for _, p := range candidates(v, 20_000) {
			for i, chance := range e.Chances(p).Endings() {
				loser := [2]engine.Position{p.Flip(), p}[i/3]
				if impossible := i%3 >= int(loser.WorstLoss()); !(chance > -1e-6) || impossible && chance != 0 {
					t.Fatalf("%s: ending %d has chance %v", p.ID(), i, chance)
				}
			}
		}
	}
}

func TestSoftmaxTellsApartOutputsOfAnySize(t *testing.T) {
	start := engine.Backgammon.Start()
	for ending, want := range []Chances{{1, 0, 0, 0, 0}, {1, 1, 0, 0, 0}, {1, 1, 1, 0, 0}, {}, {0, 0, 0, 1, 0}, {0, 0, 0, 1, 1}} {
		outputs := Endings{0, 200, 200, 0, 200, 200}
		outputs[ending] = 300
		if got := Softmax(&outputs, &start); !near(got, want, 1e-6) {
			t.Errorf("outputs %v give chances %v, want %v", outputs, got, want)
		}
	}
}

// The last checker is about to come off, and the net's outputs are at their largest.
func TestACertainGammonIsOne(t *testing.T) {
	e := Shipped(engine.Backgammon).NewEvaluator()
	for _, theirs := range []side{
		{4: 2, 5: 1, 6: 2, 10: 2, 11: 2, 12: 2, 14: 2, 15: 2},
		{1: 2, 2: 2, 3: 2, 4: 2, 5: 3, 6: 1, 8: 1, 9: 2},
		{6: 5, 8: 4, 9: 2, 13: 4},
		{18: 15},
	} {
		p := position(t, side{engine.Off: 14, 1: 1}, theirs)
		if got := e.Chances(p); !near(got, Chances{Win: 1, WinGammon: 1}, 0.01) {
			t.Errorf("%s has chances %v", p.ID(), got)
		}
	}
}

func TestShippedNetKnowsTheOpenings(t *testing.T) {
	e := Shipped(engine.Backgammon).NewEvaluator()
	for dice, want := range map[engine.Dice]side{
		{3, 1}: {24: 2, 13: 5, 8: 2, 6: 4, 5: 2},
		{4, 2}: {24: 2, 13: 5, 8: 2, 6: 4, 4: 2},
		{6, 1}: {24: 2, 13: 4, 8: 2, 7: 2, 6: 5},
		{6, 5}: {24: 1, 13: 6, 8: 3, 6: 5},
		{6, 6}: {18: 2, 13: 3, 8: 3, 7: 2, 6: 5},
	} {
		plays, _ := engine.Backgammon.Start().Plays(dice)
		if _, got := bestOf(e, plays).Result().Sides(); got != want {
			t.Errorf("%v leads to %v, want %v", dice, got, want)
		}
	}
}

func TestEvaluationAllocatesNothing(t *testing.T) {
	for v := range shipped {
		e, positions := Shipped(v).NewEvaluator(), candidates(v, 3000)
		if n := testing.AllocsPerRun(1, func() {
			for _, p := range positions {
				e.Chances(p)
				e.Rough(p)
			}
		}); n != 0 {
			t.Errorf("%v allocations", n)
		}
	}
}

func TestExp(t *testing.T) {
	for x := float32(-60); x <= 60; x += 0.037 {
		if got, want := float64(exp(x)), math.Exp(float64(x)); math.Abs(got/want-1) > 2e-5 {
			t.Fatalf("exp(%v) = %v, want %v", x, got, want)
		}
	}
}

func BenchmarkEvaluation(b *testing.B) {
	for v := range shipped {
		e, positions := Shipped(v).NewEvaluator(), candidates(v, 50_000)
		b.Run(v.String()+"/main", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				e.Chances(positions[i%len(positions)])
			}
		})
		b.Run(v.String()+"/pruner", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				e.Rough(positions[i%len(positions)])
			}
		})
	}
}
