package bot

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"github.com/glowgammon/glowgammon/engine"
)

func fill(t *testing.T, pool chan struct{}) {
	for range cap(pool) {
		pool <- struct{}{}
		t.Cleanup(func() { <-pool })
	}
}

func depthOf(t *testing.T, b Bot) int {
	return thinker{b}.weigh(t.Context(), at(engine.Match{}, centred, [26]uint8{6: 5}, [26]uint8{6: 5}), inDoubt).Plies
}

func TestACrowdMakesMasterShallowAtOnce(t *testing.T) {
	fill(t, gamePool)
	if plies := depthOf(t, Bot{Level: Master}); plies != 0 {
		t.Errorf("in a crowd Master looked %d plies ahead", plies)
	}
	if plies := depthOf(t, Bot{Level: Master, Unhurried: true}); plies != 2 {
		t.Errorf("unhurried, Master looked %d plies ahead", plies)
	}
}

func TestAnalysesTakeNoPlaceFromGames(t *testing.T) {
	fill(t, analysisPool)
	// On the bubble's clock the deadline cannot pass, however slow the machine.
	synctest.Test(t, func(t *testing.T) {
		if plies := depthOf(t, Bot{Level: Master}); plies != 2 {
			t.Errorf("beside analyses Master looked %d plies ahead", plies)
		}
	})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := study(ctx, func() { t.Error("an analysis ran without a place") }); !errors.Is(err, context.Canceled) {
		t.Errorf("a waiting analysis ended with %v", err)
	}
}

func TestACrowdDelaysAnAnalysisButDoesNotStopIt(t *testing.T) {
	fill(t, gamePool)
	ran := false
	if err := study(t.Context(), func() { ran = true }); err != nil || !ran {
		t.Errorf("ran is %v, with %v", ran, err)
	}
}
