package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// smallNet is untrained, and small enough to train within a test.
func smallNet() net.Weights {
	chance := rand.New(rand.NewPCG(1, 1))
	random := func(sizes ...int) []net.Layer {
		var layers []net.Layer
		inputs := net.Inputs
		for _, units := range sizes {
			layers = append(layers, net.Layer{Biases: make([]float32, units), Weights: make([]float32, inputs*units)})
			inputs = units
		}
		return untrained(layers, chance)
	}
	return net.Weights{Main: random(128, 64, 6), Pruner: random(128, 1)}
}

func smallNetFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "small.bin")
	if err := os.WriteFile(path, smallNet().File(), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func quietly(ctx context.Context, folder string, plan Plan) error {
	return runWith(ctx, folder, nil, plan, 1, func(Round, int) {})
}

func TestLearnsFromNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes seconds")
	}
	probe := newProbe(engine.Backgammon, 80) // Fewer games make a yardstick that swings with each shipped net.
	r, err := newRun(engine.Backgammon, Plan{From: smallNetFile(t), Seed: 1, Rounds: 1000, Games: 12, Rate: 5e-3}, probe)
	if err != nil {
		t.Fatal(err)
	}
	r.Plan.From = FromNothing
	for range 120 { // about 100,000 labels
		if err := r.round(probe); err != nil {
			t.Fatal(err)
		}
	}
	if first, last := r.Curve[0].ProbeLoss, r.Curve[len(r.Curve)-1].ProbeLoss; last > 0.6*first {
		t.Errorf("the probe loss went from %.1f to %.1f", first, last)
	}
}

func TestLearnsThatALeadWinsInLongNardy(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes seconds")
	}
	ahead, _ := engine.LongNardy.Position(side{14: 1, 10: 4, 6: 5, 5: 5}, side{21: 3, 15: 4, 11: 4, 8: 4})
	probe := newProbe(engine.LongNardy, 1)
	r, err := newRun(engine.LongNardy, Plan{From: smallNetFile(t), Seed: 1, Rounds: 1000, Games: 5, Rate: 5e-3}, probe)
	if err != nil {
		t.Fatal(err)
	}
	r.Plan.From = FromNothing
	var edges []float32
	for range 30 {
		if err := r.round(probe); err != nil {
			t.Fatal(err)
		}
		e := r.playing.NewEvaluator()
		edges = append(edges, e.Chances(ahead).Win-e.Chances(ahead.Flip()).Win)
	}
	if first, last := edges[0], edges[len(edges)-1]; last < max(first, 0)+0.1 {
		t.Errorf("the lead was worth %.2f, and after training %.2f", first, last)
	}
}

func TestStoppingAndCoresChangeNothing(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes seconds")
	}
	for v := range courses {
		t.Run(v.String(), func(t *testing.T) { stopAndResume(t, v) })
	}
}

func stopAndResume(t *testing.T, v engine.Variant) {
	plan := Plan{From: smallNetFile(t), Seed: 7, Rounds: 3, Games: 2, Rate: 1e-3}
	whole, broken := t.TempDir(), t.TempDir()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if err := runWith(t.Context(), whole, &v, plan, 1, func(Round, int) {}); err != nil {
		t.Fatal(err)
	}
	runtime.GOMAXPROCS(3)
	ctx, stop := context.WithCancel(t.Context())
	afterOne := func(r Round, _ int) {
		if r.Number == 1 {
			stop()
		}
	}
	if err := runWith(ctx, broken, &v, plan, 1, afterOne); !errors.Is(err, context.Canceled) {
		t.Fatalf("a stopped run returned %v", err)
	}
	var resumed []int
	if err := runWith(t.Context(), broken, nil, Plan{}, 1, func(r Round, _ int) { resumed = append(resumed, r.Number) }); err != nil {
		t.Fatal(err)
	}
	want, _ := os.ReadFile(filepath.Join(whole, weightsName))
	got, _ := os.ReadFile(filepath.Join(broken, weightsName))
	if !slices.Equal(resumed, []int{1, 2, 3}) || !bytes.Equal(got, want) || bytes.Equal(got, smallNet().File()) {
		t.Errorf("after rounds %v, the weights differ from an unbroken run's, or never moved", resumed)
	}
	if curve, _ := os.ReadFile(filepath.Join(broken, curveName)); !bytes.Contains(curve, []byte("\n3,1-ply,6,")) {
		t.Errorf("the curve is\n%s", curve)
	}
}

func TestRefusalsLoseNothing(t *testing.T) {
	for _, c := range []struct {
		file string
		plan Plan
		want string
	}{
		{"notes", Plan{Rounds: -1}, "-1 rounds"},
		{"notes", Plan{Games: mostGames + 1}, "1 to 100000 games"},
		{"notes", Plan{Rate: math.NaN()}, "learning rate"},
		{"notes", Plan{From: "scratch"}, "shipped, nothing or a weights file"},
		{"notes", Plan{From: "train.go"}, "not a Glowgammon weights file"},
		{"notes", Plan{From: "../net/nardy.bin"}, "add --variant nardy"},
		{weightsName, Plan{}, "no checkpoint"},
		{checkpointName, Plan{}, "damaged"},
	} {
		path := filepath.Join(t.TempDir(), c.file)
		if err := os.WriteFile(path, []byte("precious"), 0o644); err != nil {
			t.Fatal(err)
		}
		err := quietly(t.Context(), filepath.Dir(path), c.plan)
		if left, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), c.want) || string(left) != "precious" {
			t.Errorf("%+v beside %s: got %v, want %q and the file as it was", c.plan, c.file, err, c.want)
		}
	}
}

func TestOnlyTheRoundsOfARunCanChange(t *testing.T) {
	folder := t.TempDir()
	if err := quietly(t.Context(), folder, Plan{From: smallNetFile(t), Rounds: 1, Games: 1}); err != nil {
		t.Fatal(err)
	}
	if err := quietly(t.Context(), folder, Plan{Seed: 2}); err == nil || !strings.Contains(err.Error(), "seed 1") {
		t.Errorf("another seed: %v", err)
	}
	err := runWith(t.Context(), folder, new(engine.LongNardy), Plan{}, 1, func(Round, int) {})
	if err == nil || !strings.Contains(err.Error(), "a backgammon run") {
		t.Errorf("another variant: %v", err)
	}
	if err := quietly(t.Context(), folder, Plan{Rounds: 2}); err != nil {
		t.Fatal(err)
	}
	if r, err := load(folder); err != nil || len(r.Curve) != 2 {
		t.Errorf("the run was not lengthened (error: %v)", err)
	}
}

func TestLookingAheadCountsEachRoll(t *testing.T) {
	// The last checker comes off from the seven point with 23 rolls, and otherwise the game is lost.
	position, _ := engine.Backgammon.Position(side{7: 1}, side{1: 1})
	p := player{Evaluator: net.Shipped(engine.Backgammon).NewEvaluator()}
	for plies := 1; plies <= 2; plies++ {
		if got := p.lookAhead(position, plies).Win; math.Abs(float64(got)-23.0/36) > 1e-6 {
			t.Errorf("at %d plies the chance is %v, want 23 in 36", plies, got)
		}
	}
}
