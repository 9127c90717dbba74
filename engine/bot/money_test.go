package bot

import (
	"math"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestTheJacobyRuleLeavesNothingTooGood(t *testing.T) {
	const blitz = "XGID=bBBBBBB-A-A-dA---c-db-----:0:0:1:00:0:0:"
	for rules, want := range map[string]string{"0": "Too good to double, drop", "1": "Double, drop"} {
		g := must(engine.Backgammon.ParseGame(blitz + rules + ":0:10"))
		v := must(JudgeCube(t.Context(), g))
		if v.String() != want || (v.NoDouble > 1.001) == v.Double {
			t.Errorf("rules %s: %s, at %+.3f", rules, v, v.NoDouble)
		}
		for _, level := range []Level{Casual, Expert, Master} {
			b := Bot{Level: level, Unhurried: true}
			if must(b.Double(t.Context(), g)) != v.Double || must(b.Accept(t.Context(), g, engine.Second, engine.SingleWin)) != v.Double {
				t.Errorf("rules %s: %s does not agree with %q", rules, level, v)
			}
		}
	}
}

func TestEveryLevelBeaversAHopelessDoubleWhereItMay(t *testing.T) {
	for id, want := range map[string]bool{
		"XGID=------O-----------------b-:0:0:1:D:0:0:2:0:10": true,
		"XGID=------O-----------------b-:0:0:1:D:0:0:0:0:10": false,
		"XGID=------O-----------------b-:5:1:1:D:0:0:2:0:10": false,
		"XGID=------A-----------------a-:0:0:1:D:0:0:2:0:10": false,
	} {
		for _, level := range Levels() {
			if got := must(Bot{Level: level}.Beaver(t.Context(), must(engine.Backgammon.ParseGame(id)))); got != want {
				t.Errorf("%s at %s: beaver is %v", level, id, got)
			}
		}
	}
}

func TestAReviewWeighsBeavers(t *testing.T) {
	// Two checkers on the 6 point come off with 4 rolls of 36, and the opponent cannot miss.
	const equity = 2*4.0/36 - 1
	start := must(engine.Backgammon.ParseGame("XGID=------B-----------------a-:0:0:1:00:0:0:3:0:10"))
	doubles, beavers := engine.Action{Verb: engine.Doubles}, engine.Action{Seat: engine.Second, Verb: engine.Beavers}
	for _, c := range []struct {
		actions []engine.Action
		loss    float64
	}{
		{[]engine.Action{doubles}, equity - 4*equity},
		{[]engine.Action{doubles, beavers}, 0},
		{[]engine.Action{doubles, {Seat: engine.Second, Verb: engine.Takes}}, 2*equity - 4*equity},
		{[]engine.Action{doubles, {Seat: engine.Second, Verb: engine.Drops}}, 1 - 4*equity},
		{[]engine.Action{doubles, beavers, {Verb: engine.Raccoons}}, -equity},
		{[]engine.Action{doubles, beavers, {Verb: engine.Drops}}, 0},
	} {
		review := must(ReviewGame(t.Context(), engine.Record{Start: start, Actions: c.actions}))
		if got := review.Actions[len(c.actions)-1].CubeLoss; math.Abs(got-c.loss) > 1e-4 || review.Actions[0].Cube.String() != "No double, beaver" {
			t.Errorf("%v: lost %.4f, want %.4f; the verdict is %q", c.actions, got, c.loss, review.Actions[0].Cube)
		}
	}
}
