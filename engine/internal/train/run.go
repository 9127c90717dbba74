package train

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// run is the whole state of a training run between two rounds, and so what a checkpoint holds.
type run struct {
	Version      int
	Plan         Plan
	Main, Pruner model
	Curve        []Round
}

// Round is a point on the learning curve. Errors are mean equities, in thousandths of a point.
type Round struct {
	Number int
	Stage  string
	// Games, Labels and Seconds count from the start of the run.
	Games, Labels int
	Seconds       float64
	// LabelError is how far the net was from this round's labels before it learned from them.
	LabelError float64
	// ProbeLoss is what it loses, after this round, in choosing between the probe's pairs of plays.
	ProbeLoss float64
}

const (
	batchPairs = 256
	// reuses is how many times a label found by looking ahead is learned from.
	reuses = 3
	// These streams of chance serve the whole run; a round's are numbered from 1<<32.
	weightsStream, probeStream = 0, 1
)

func newRun(plan Plan, probe []pair) (*run, error) {
	weights, err := startingWeights(plan.From)
	if err != nil {
		return nil, err
	}
	r := &run{Version: checkpointVersion, Plan: plan, Main: newModel(weights.Main), Pruner: newModel(weights.Pruner)}
	// A net is to stay as quick as the one that it starts from, or is shaped after.
	for _, m := range []*model{&r.Main, &r.Pruner} {
		budgets := m.activity(someOf(probe))
		if plan.From == FromNothing {
			*m = newModel(untrained(m.averaged(), rand.New(rand.NewPCG(plan.Seed, weightsStream))))
		}
		for depth, budget := range budgets {
			m.Layers[depth].Budget = max(budget, 1)
		}
	}
	return r, nil
}

func startingWeights(from string) (net.Weights, error) {
	if from == FromShipped || from == FromNothing {
		return net.ShippedWeights()
	}
	file, err := os.ReadFile(from)
	if err != nil {
		return net.Weights{}, fmt.Errorf("start from %s, %s or a weights file: %w", FromShipped, FromNothing, err)
	}
	weights, err := net.ParseWeights(file)
	if err != nil {
		return net.Weights{}, fmt.Errorf("%s: %w", from, err)
	}
	return weights, nil
}

func (r *run) weightsFile() []byte {
	return net.Weights{Main: r.Main.averaged(), Pruner: r.Pruner.averaged()}.File()
}

// latest is the curve's last point, which before the first round is the zero Round.
func (r *run) latest() Round {
	if len(r.Curve) == 0 {
		return Round{}
	}
	return r.Curve[len(r.Curve)-1]
}

// schedule gives the next round's stage and learning rate.
func (r *run) schedule() (stage, float64) {
	progress := float64(len(r.Curve)) / float64(r.Plan.Rounds)
	rate := r.Plan.Rate * (1 - progress)
	switch {
	case r.Plan.From == FromNothing && progress < 0.7:
		return byOutcome, rate
	case progress < 0.95:
		return onePly, rate
	}
	return twoPly, rate
}

// round plays games with the averaged weights, learns from them and adds a point to the curve.
func (r *run) round(probe []pair) error {
	point := r.latest()
	point.Number++
	s, rate := r.schedule()
	before, err := net.Parse(r.weightsFile())
	if err != nil {
		return err
	}
	stream := uint64(point.Number) << 32
	pairs := selfPlay(before, s, r.Plan.Games, r.Plan.Seed, stream+1)
	point.Stage, point.Games = string(s), point.Games+r.Plan.Games
	for _, p := range pairs {
		if point.Labels++; p[0].position != p[1].position {
			point.Labels++
		}
	}
	point.LabelError, _ = measure(before, pairs)

	r.learn(pairs, s, rate, rand.New(rand.NewPCG(r.Plan.Seed, stream)))

	after, err := net.Parse(r.weightsFile())
	if err != nil {
		return err
	}
	_, point.ProbeLoss = measure(after, probe)
	r.Curve = append(r.Curve, point)
	return nil
}

func (r *run) learn(pairs []pair, s stage, rate float64, chance *rand.Rand) {
	learners := []*learner{{model: &r.Main, loss: mainLoss}, {model: &r.Pruner, loss: prunerLoss}}
	passes := reuses
	if s == byOutcome {
		passes = 1
	}
	for range passes {
		chance.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
		for batch := range slices.Chunk(pairs, batchPairs) {
			for _, l := range learners {
				l.step(batch, rate)
			}
		}
	}
	for _, l := range learners {
		l.adjustPrices(someOf(pairs))
	}
}

// selfPlay gives each game a stream of chance of its own, so that cores can play them in any order.
func selfPlay(n *net.Net, s stage, games int, seed, firstStream uint64) []pair {
	played := make([][]pair, games)
	share(games, func(i int) {
		p := player{Evaluator: n.NewEvaluator(), chance: rand.New(rand.NewPCG(seed, firstStream+uint64(i)))}
		played[i] = p.game(s)
	})
	return slices.Concat(played...)
}

// newProbe makes the yardstick of the learning curve: the same games for every run, played and
// labelled by the shipped net. It is never learned from.
func newProbe(games int) []pair { return selfPlay(net.Shipped(), onePly, games, 0, probeStream) }

// someOf takes enough samples, evenly, to count active units by.
func someOf(pairs []pair) (samples []sample) {
	for i := 0; i < len(pairs); i += 1 + len(pairs)/500 {
		samples = append(samples, pairs[i][i&1])
	}
	return samples
}

// measure gives a net's mean distance from the labels, and its mean loss in choosing from each pair.
func measure(n *net.Net, pairs []pair) (distance, loss float64) {
	e := n.NewEvaluator()
	for _, p := range pairs {
		chosen, other := p[0].label.Equity(), p[1].label.Equity()
		first, second := e.Chances(p[0].position).Equity(), e.Chances(p[1].position).Equity()
		distance += (math.Abs(float64(first-chosen)) + math.Abs(float64(second-other))) / 2
		if second < first {
			chosen, other = other, chosen
		}
		loss += float64(max(chosen-other, 0))
	}
	scale := 1000 / float64(max(len(pairs), 1))
	return distance * scale, loss * scale
}
