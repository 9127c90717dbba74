package bot

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func record(start engine.Game, texts ...string) engine.Record {
	r := engine.Record{Start: start}
	for _, text := range texts {
		r.Actions = append(r.Actions, must(must(r.End()).ParseAction(text)))
	}
	return r
}

func TestReviewFindsEachKindOfError(t *testing.T) {
	start := engine.NewGame(engine.Backgammon)
	review := must(ReviewGame(t.Context(), record(start, "2 31: 8/5 6/5", "1 61: 24/18 24/23", "2 doubles", "1 drops")))
	good, bad, double, drop := review.Actions[0], review.Actions[1], review.Actions[2], review.Actions[3]
	if good.PlayLoss != 0 || !good.Plays[0].Made || good.Luck < 0.1 || good.Equity > -0.1 || good.Win > 0.5 {
		t.Errorf("the best opening: %+v", good)
	}
	if Grade(bad.PlayLoss) != "very bad" || bad.Plays[0].Play != "13/7 8/7" || !bad.Plays[len(bad.Plays)-1].Made {
		t.Errorf("the blunder: %+v", bad)
	}
	if double.CubeLoss < 0.06 || double.Cube.String() != "No double, take" {
		t.Errorf("the early double: %+v", double)
	}
	if drop.CubeLoss < 0.3 || drop.Equity != -1 || drop.Win != 0 {
		t.Errorf("the drop: %+v", drop)
	}
	first := review.Players[engine.First]
	if want := 500 * (bad.PlayLoss + drop.CubeLoss); first.Decisions != 2 || math.Abs(first.ErrorRate()-want) > 1e-9 {
		t.Errorf("First's tally is %+v, want a rate of %.1f", first, want)
	}
	var stored Review
	if err := json.Unmarshal(must(json.Marshal(review)), &stored); err != nil || !reflect.DeepEqual(stored, review) {
		t.Errorf("JSON changed the review to %+v: %v", stored, err)
	}
}

func TestReviewChargesAMissedDoubleButNotAForcedMove(t *testing.T) {
	start := at(engine.Match{}, centred, [26]uint8{6: 1}, [26]uint8{1: 1})
	review := must(ReviewGame(t.Context(), record(start, "1 21: 6/3", "2 21: 1/off")))
	missed := review.Actions[0]
	if math.Abs(missed.CubeLoss-0.5) > 1e-4 || math.Abs(missed.Luck+1.5) > 1e-4 || !missed.Forced {
		t.Errorf("got %+v", missed)
	}
	if first, second := review.Players[engine.First], review.Players[engine.Second]; first.Decisions != 1 || second.Decisions != 0 {
		t.Errorf("decisions are %d and %d, want 1 and 0", first.Decisions, second.Decisions)
	}
}

func TestReviewFailsOnAnIllegalRecordOrAnEndedContext(t *testing.T) {
	start := engine.NewGame(engine.Backgammon)
	if _, err := ReviewGame(t.Context(), engine.Record{Start: start, Actions: []engine.Action{{Verb: engine.Takes}}}); err == nil {
		t.Error("a take with no double was reviewed")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReviewGame(ctx, record(start, "1 31: 8/5 6/5")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
