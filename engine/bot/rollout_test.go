package bot

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
	"github.com/glowgammon/glowgammon/engine/internal/search"
)

// closeRedouble is a bear-off in which redoubling and waiting are within 0.01.
func closeRedouble() engine.Game {
	return must(engine.Backgammon.ParseGame("XGID=-CACD--------------bba-cb-:1:1:1:00:0:0:0:0:10"))
}

func TestChampionTakesNoSeat(t *testing.T) {
	var seated Level
	if err := json.Unmarshal([]byte(`"champion"`), &seated); err == nil || slices.Contains(Levels(), Champion) {
		t.Error("a table could choose champion")
	}
	if level, err := ParseLevel("Champion"); level != Champion {
		t.Error(err)
	}
}

func TestChampionRollsOutCloseDecisionsOnly(t *testing.T) {
	champion, ctx := thinker{Bot{Level: Champion, Unhurried: true}}, t.Context()
	if plies := champion.weigh(ctx, closeRedouble(), search.CubeEquities.Gain).Plies; plies != shortRollout.Turns {
		t.Errorf("a close redouble had %d plies", plies)
	}
	for roll, want := range map[engine.Dice]int{{3, 1}: search.Deepest, {4, 3}: shortRollout.Turns} {
		g := must(engine.NewGame(engine.Backgammon).Open(roll))
		ranked := champion.rank(ctx, g)
		if ranked[0].Plies != want || len(ranked) != len(must(g.Plays())) {
			t.Errorf("the best of %d plays of %s had %d plies", len(ranked), roll, ranked[0].Plies)
		}
	}
}

func TestAHurriedChampionStillPlays(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := must(engine.NewGame(engine.Backgammon).Open(engine.Dice{4, 3}))
	if _, err := g.Play(must(Bot{Level: Champion}.Play(ctx, g))); err != nil {
		t.Error(err)
	}
}

func TestChampionReviewsItsOwnPlayAsFaultless(t *testing.T) {
	game := playOut(Bot{Level: Champion, Unhurried: true}, closeRedouble(), 1)
	for seat, tally := range must(Analyst{Champion}.ReviewGame(t.Context(), game)).Players {
		if tally.Decisions == 0 || tally.PlayLoss+tally.CubeLoss > 10*tie {
			t.Errorf("seat %d: %+v", seat, tally)
		}
	}
	if _, err := (Analyst{Club}).ReviewGame(t.Context(), game); err == nil {
		t.Error("club reviewed a game")
	}
}

func TestAnInterruptedRolloutKeepsItsTrials(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := Rollout{Progress: func(trials int) {
		if trials == 72 {
			cancel()
		}
	}}.Run(ctx, closeRedouble())
	if whole := must(Rollout{Trials: 72}.Run(t.Context(), closeRedouble())); !errors.Is(err, context.Canceled) || !reflect.DeepEqual(result, whole) {
		t.Errorf("%v left %+v, want %+v", err, result, whole)
	}
}

func TestChancesStayInOrder(t *testing.T) {
	got := chancesOf(net.Chances{Win: 0.75, WinGammon: 0.01, WinBackgammon: 0.02, LoseGammon: -0.001, LoseBackgammon: -0.002})
	if want := (Chances{Win: 0.75, WinGammon: 0.01, WinBackgammon: 0.01}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLookDeeperIncludesThePlayMade(t *testing.T) {
	start, roll := at(engine.Match{Length: 5}, centred, [26]uint8{6: 1, 4: 1, 2: 1, 1: 1}, [26]uint8{5: 2, 3: 2}), engine.Dice{2, 1}
	ranked := must(RankPlays(t.Context(), must(start.Roll(roll))))
	worst := ranked[len(ranked)-1].Play
	game := engine.Record{Start: start, Actions: []engine.Action{{Dice: roll, Play: worst}}}
	plays := must(LookDeeper(t.Context(), game, 0, PlayDecision)).Plays
	made := plays[slices.IndexFunc(plays, func(p RolledPlay) bool { return p.Made })]
	if plays[0].Play != "2/off 1/off" || made.Play != worst.String() || made.Behind.Value < made.Behind.Margin {
		t.Errorf("got %+v", plays)
	}
	if cube := must(LookDeeper(t.Context(), game, 0, CubeDecision)).Cube; !cube.Verdict.Live || cube.NoDoubleMargin == 0 {
		t.Errorf("got %+v", cube)
	}
}

func TestBadRolloutsAreErrors(t *testing.T) {
	ctx, opening := t.Context(), engine.NewGame(engine.Backgammon)
	game := playOut(Bot{Level: Expert}, opening, 1)
	ended, cancel := context.WithCancel(ctx)
	cancel()
	refused := func(_ RolloutResult, err error) bool { return err != nil }
	for name, ok := range map[string]bool{
		"no game":                 refused(Rollout{}.Run(ctx, engine.Game{})),
		"before the opening roll": refused(Rollout{}.Run(ctx, opening)),
		"a finished game":         refused(Rollout{}.Run(ctx, must(game.End()))),
		"too few trials":          refused(Rollout{Trials: 1}.Run(ctx, closeRedouble())),
		"fewer than no plays":     refused(Rollout{Plays: -1}.Run(ctx, closeRedouble())),
		"no such action":          refused(LookDeeper(ctx, game, len(game.Actions), PlayDecision)),
		"no such decision":        refused(LookDeeper(ctx, game, 1, "luck")),
		"the cube before a game":  refused(LookDeeper(ctx, game, 0, CubeDecision)),
		"an ended context":        refused(LookDeeper(ended, game, 0, PlayDecision)),
	} {
		if !ok {
			t.Errorf("%s was not refused", name)
		}
	}
}
