package engine_test

import (
	"strings"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

var money = Match{Jacoby: true, Beavers: true}

func TestUnderJacobyAGammonNeedsATurnedCube(t *testing.T) {
	for cube, want := range map[Cube]Result{
		centred:     {Second, SingleWin, 1, BorneOff},
		{2, Nobody}: {Second, SingleWin, 2, BorneOff},
		{2, First}:  {Second, BackgammonWin, 6, BorneOff},
	} {
		g := must(must(money.Resume(position(Backgammon, "1 / 19x14 3"), Second, cube)).Roll(Dice{2, 1}))
		borneOff, _ := must(g.Play(must(g.Plays())[0])).Result()
		resigned, _ := must(g.Resign(First, BackgammonWin)).Result()
		if borneOff != want || resigned.Points != want.Points || g.WorstLoss(First) != want.Win {
			t.Errorf("cube %v: borne off %+v, resigned %+v, worst loss %d", cube, borneOff, resigned, g.WorstLoss(First))
		}
	}
}

func TestAMatchHasNoJacobyRuleOrBeavers(t *testing.T) {
	for _, m := range []Match{{Length: 5, Jacoby: true}, {Length: 1, Beavers: true}} {
		if _, err := m.Game(Backgammon); err == nil {
			t.Errorf("%+v was dealt", m)
		}
	}
}

func TestBeaversAndTheirAnswers(t *testing.T) {
	for _, c := range []struct {
		match   Match
		cube    Cube
		actions string
		want    Cube
		score   [2]int
		refusal string
	}{
		{match: money, cube: centred, actions: "1 doubles,2 beavers", want: Cube{4, Second}},
		{match: money, cube: Cube{2, First}, actions: "1 doubles,2 beavers,1 raccoons", want: Cube{16, Second}},
		{match: money, cube: centred, actions: "1 doubles,2 beavers,1 drops", want: Cube{2, Second}, score: [2]int{0, 2}},
		{cube: centred, actions: "1 doubles,2 beavers", refusal: "not allowed"},
		{match: money, cube: centred, actions: "1 beavers", refusal: "nobody has doubled"},
		{match: money, cube: centred, actions: "1 doubles,2 takes,1 raccoons", refusal: "only a beaver"},
		{match: money, cube: centred, actions: "1 doubles,2 beavers,1 31: 8/5 6/5,2 drops", refusal: "nobody has doubled"},
		{match: money, cube: Cube{32, First}, actions: "1 doubles,2 beavers", refusal: "no higher than 64"},
		{match: money, cube: Cube{16, First}, actions: "1 doubles,2 beavers,1 raccoons", refusal: "no higher than 64"},
	} {
		g, refusal := must(c.match.Resume(Backgammon.Start(), First, c.cube)), ""
		for text := range strings.SplitSeq(c.actions, ",") {
			a := must(g.ParseAction(text))
			next, err := g.Do(a)
			if err != nil {
				refusal = err.Error()
			}
			if err := g.UnmarshalText(must(next.MarshalText())); err != nil || g != next || a.String() != text {
				t.Fatalf("%s is not stored whole: %v", text, err)
			}
		}
		if !strings.Contains(refusal, c.refusal) || c.refusal == "" && (refusal != "" || g.Cube() != c.want || g.MatchAfter().Score != c.score) {
			t.Errorf("%s: cube %v, score %v, refusal %q", c.actions, g.Cube(), g.MatchAfter().Score, refusal)
		}
	}
}

// The Match IDs are GNU Backgammon's own.
func TestIDsCarryTheMoneyRules(t *testing.T) {
	const board = "XGID=-b----E-C---eE---c-e----B-"
	for id, want := range map[string]string{
		"4HPwATDgc/ABMA":              ":0:0:1:00:0:0:0:0:6",
		"4HPwATDgc/ABMA:cAkAAAAAAAAE": ":0:0:-1:00:0:0:0:0:6",
		"4HPwATDgc/ABMA:cAkAAAAAAAAA": ":0:0:-1:00:0:0:1:0:6",
		"4HPwATDgc/ABMA:QRkAAAAAAAAA": ":2:1:-1:00:0:0:3:0:6",
		board + ":0:0:1:D:0:0:2:0:10": ":0:0:1:D:0:0:2:0:6",
		board + ":0:0:1:B:0:0:3:0:10": ":2:-1:1:00:0:0:3:0:6",
		board + ":1:1:1:R:0:0:2:0:10": ":4:-1:1:00:0:0:2:0:6",
	} {
		if got := must(Backgammon.ParseGame(id)).XGID(); got != board+want {
			t.Errorf("%s is %s", id, got)
		}
	}
	if id := must(money.Resume(Backgammon.Start(), Second, centred)).MatchID(); id != "cAkAAAAAAAAA" {
		t.Errorf("the Jacoby rule is written as %s", id)
	}
}
