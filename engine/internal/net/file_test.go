package net

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func blank(sizes ...int) (layers []Layer) {
	inputs := Inputs
	for _, units := range sizes {
		layers = append(layers, Layer{make([]float32, units), make([]float32, inputs*units)})
		inputs = units
	}
	return layers
}

func TestShippedFileIsSmallAndSurvivesARoundTrip(t *testing.T) {
	for v, e := range shipped {
		if len(e.file) > 4_000_000 {
			t.Errorf("the %s weights take %d bytes", v, len(e.file))
		}
		weights, err := ShippedWeights(v)
		if err != nil || !bytes.Equal(weights.File(), e.file) {
			t.Errorf("the %s file changes when it is read and written (error: %v)", v, err)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	good := Weights{blank(128, 6), blank(128, 1)}.File()
	for want, file := range map[string][]byte{
		"not a Glowgammon":  []byte("round,stage"),
		"version 2":         slices.Concat(good[:4], []byte{2}, good[5:]),
		"cut short":         good[:len(good)-1],
		"1 bytes too many":  append(slices.Clone(good), 0),
		"two layers":        Weights{blank(6), blank(128, 1)}.File(),
		"5 outputs":         Weights{blank(128, 5), blank(128, 1)}.File(),
		"a multiple of 128": Weights{blank(64, 6), blank(128, 1)}.File(),
		"a multiple of 64":  Weights{blank(128, 6), blank(128, 32, 1)}.File(),
	} {
		if _, err := Parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Weights{blank(128, 64, 6), blank(128, 1)}.File())
	f.Add([]byte(magic))
	f.Fuzz(func(t *testing.T, file []byte) {
		n, err := Parse(file)
		if _, other := ParseWeights(file); (err == nil) != (other == nil) {
			t.Fatalf("Parse says %v, ParseWeights %v", err, other)
		}
		if err == nil {
			n.NewEvaluator().Chances(engine.Backgammon.Start())
			n.NewEvaluator().Rough(engine.Backgammon.Start())
		}
	})
}
