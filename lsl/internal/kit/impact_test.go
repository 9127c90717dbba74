package kit_test

import (
	"math"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/scenario"
)

// landImpact is Second Life's for a convex root whose children have no physics shape. The
// server weight is then the greatest of the three.
func landImpact(t *testing.T, o *region.Object) int {
	for i, p := range o.Prims {
		if want := map[bool]int{true: region.PhysicsConvex, false: region.PhysicsNone}[i == 0]; p.Physics != want {
			t.Errorf("%s has physics shape %d, which may cost far more than %d", p.Name, p.Physics, want)
		}
	}
	prims, scripts := float64(len(o.Prims)), 0.0
	for _, item := range o.Items() {
		if item.Kind == region.ScriptItem {
			scripts++
		}
	}
	return int(math.Round(min(prims, 0.5*prims+0.25*(scripts-1))))
}

func TestLandImpactIsWhatTheManualSays(t *testing.T) {
	s := newSandbox(t)
	board, err := s.RezBoard("board", s.owner, scenario.Centre)
	must(t, err)
	disc, err := s.RezScoreboard("disc", s.owner, scenario.Centre)
	must(t, err)
	if board, disc := landImpact(t, board), landImpact(t, disc); board != 25 || disc != 8 {
		t.Errorf("the board costs %d and the disc %d, want 25 and 8", board, disc)
	}
}
