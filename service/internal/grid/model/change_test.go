package model

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
)

// altered is a board with one thing about it changed.
func altered(b Board, chance *rand.Rand) Board {
	seat, yes := chance.IntN(2), chance.IntN(2) == 0
	checker := uint16(1) << chance.IntN(15) & uint16(-chance.IntN(2))
	changes := []func(){
		func() { b.Checkers[seat] = stacked(map[int]int{Off: 1, 6: 5 + seat, 7 + chance.IntN(19): 9 - seat}) },
		func() { b.Checkers[seat][chance.IntN(15)] = Place{uint8(chance.IntN(26)), uint8(chance.IntN(15))} },
		func() { b.Dice[seat] = table.Die{Value: chance.IntN(7), Seat: chance.IntN(2), Used: yes} },
		func() { b.Cube = table.Cube{Value: chance.IntN(3), Seat: seat, Owned: yes} },
		func() { b.Glow.Cups[seat] = yes },
		func() { b.Glow.Cube = yes },
		func() { b.Glow.Checkers[seat] = checker },
		func() { b.Glow.Picked[seat] = checker },
		func() { b.Glow.Targets[seat] = []Target{{}, {Part: Tray}, {Part: Point, Point: 5}}[chance.IntN(3)] },
		func() { b.Text = []string{"", "Roll", "Move"}[chance.IntN(3)] },
		func() { b.Dress = theme.Themes[seat].On(theme.Dress{Size: theme.Sizes[chance.IntN(len(theme.Sizes))]}) },
		func() { b.Worn = yes },
		func() { b.Art = Art(chance.Uint32()) },
	}
	changes[chance.IntN(len(changes))]()
	return b
}

func TestAChangeHoldsEveryPrimThatDiffersOrGlows(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	var change Change
	for before, n := opening(), 0; n < 2000; n++ {
		after := altered(before, chance)
		change.Between(&before, &after)
		was := before.Prims()
		for i, now := range after.Prims() {
			at := slices.IndexFunc(change.After, func(p Prim) bool { return p.Name == now.Name })
			needed := now != was[i] || slices.ContainsFunc(now.Faces[:], func(f Face) bool { return f.Glow > 0 })
			if at < 0 && needed || at >= 0 && (change.Before[at] != was[i] || change.After[at] != now) {
				t.Fatalf("%s is missing or wrong between\n%+v\n%+v", now.Name, before, after)
			}
		}
		before = after
	}
}

// BenchmarkChange has as its baseline the shaping of both whole boards.
func BenchmarkChange(b *testing.B) {
	before, after := opening(), opening()
	after.Checkers[0][4], after.Glow.Cups[0], after.Text = Place{Point: 5}, true, "Pick up the dice."
	var change Change
	b.Run("step", func(b *testing.B) {
		for b.Loop() {
			change.Between(&before, &after)
		}
	})
	b.Run("whole", func(b *testing.B) {
		for b.Loop() {
			change.Before, change.After = before.shape(change.Before, everyPrim), after.shape(change.After, everyPrim)
		}
	})
}
