package lsl

import (
	"regexp"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/browsertest"
)

// fewestSides walks around each object, at this many metres from its root and at several heights,
// and gives the fewest sides with which each of its cylinders is drawn.
const fewestSides = `async (metres) => {
	const { sidesOf } = await import("/viewer/detail.js");
	const stream = new EventSource("viewer/region");
	const { data } = await new Promise((resolve) => stream.addEventListener("message", resolve));
	stream.close();
	const fewest = {};
	for (const { prims } of JSON.parse(data).objects) {
		for (const prim of prims.filter(({ shape }) => shape.kind === "cylinder")) {
			for (let step = 0; step < 96; step++) {
				const [bearing, pitch] = [(step * Math.PI) / 12, Math.floor(step / 24) * 0.4];
				const away = [Math.cos(bearing) * Math.cos(pitch), Math.sin(bearing) * Math.cos(pitch), Math.sin(pitch)];
				const eye = prims[0].position.map((x, axis) => x + metres * away[axis]);
				fewest[prim.name] = Math.min(fewest[prim.name] ?? Infinity, sidesOf(prim, eye));
			}
		}
	}
	return fewest;
}`

func TestInChromiumWhatDistanceTakes(t *testing.T) {
	_, page := visitDemo(t, 1)
	const cylinder = `{ shape: { kind: "cylinder", slice: [0, 1] }, size: [width, width, height], position: [0, 0, 0], rotation: [0, 0, 0, 1], textAlpha: 1 }`

	// The figures are worked out from llvovolume.cpp and llhudtext.cpp of the Second Life viewer.
	for width, want := range map[float64][]int{0.04: {15, 6, 6, 6, 6}, 0.1: {24, 15, 9, 6, 6}, 0.3: {24, 15, 15, 15, 9}} {
		got := browsertest.Await[[]int](page, `async (width, height) => {
			const { sidesOf } = await import("/viewer/detail.js");
			return [1, 2, 3, 5, 8].map((metres) => sidesOf(`+cylinder+`, [metres, 0, 0]));
		}`, width, 3)
		if !slices.Equal(got, want) {
			t.Errorf("a plain cylinder %v m wide has %v sides from 1, 2, 3, 5 and 8 m, want %v", width, got, want)
		}
	}
	for width, want := range map[float64][]int{0.01: {100, 50, 0, 0}, 1.414: {100, 100, 50, 0}} {
		got := browsertest.Await[[]int](page, `async (width, height) => {
			const { textOpacity } = await import("/viewer/detail.js");
			return [8, 10, 12.01, 14].map((metres) => Math.round(100 * textOpacity(`+cylinder+`, [metres, 0, 0])));
		}`, width, 0.01)
		if !slices.Equal(got, want) {
			t.Errorf("text over a prim %v m wide shows by %v%% from 8, 10, 12 and 14 m, want %v", width, got, want)
		}
	}

	round, checked := regexp.MustCompile(`^([ab]\d+|cup\d|lens|iris)$`), 0
	for name, sides := range browsertest.Await[map[string]int](page, fewestSides, 5) {
		if round.MatchString(name) {
			if checked++; sides < 15 {
				t.Errorf("%s has %d sides from 5 m", name, sides)
			}
		}
	}
	if checked != 34 {
		t.Errorf("%d round prims, want 30 checkers, 2 cups, the lens and its iris", checked)
	}
}
