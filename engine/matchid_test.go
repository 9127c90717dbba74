package engine_test

import (
	"strings"
	"testing"

	. "github.com/glowgammon/glowgammon/engine"
)

func TestMatchIDOfTheGnubgManual(t *testing.T) {
	g := must(Backgammon.ParseGame("4HPwATDgc/ABMA:QYkqASAAIAAA"))
	want := must(must(Match{Length: 9, Score: [2]int{2, 4}}.Resume(Backgammon.Start(), Second, Cube{2, First})).Roll(Dice{5, 2}))
	if g != want || g.MatchID() != "QYkqASAAIAAE" {
		t.Errorf("got %s, written %s", g.XGID(), g.MatchID())
	}
}

func TestGnubgsIDsAsPeopleCopyThem(t *testing.T) {
	want := must(Backgammon.ParseGame("4HPwATDgc/ABMA:QYkqASAAIAAA"))
	for _, id := range []string{
		"4HPwATDgc/ABMA QYkqASAAIAAA",
		" 4HPwATDgc/ABMA : QYkqASAAIAAA\r\n",
		"GNUbg ID: 4HPwATDgc/ABMA:QYkqASAAIAAA",
		"GNUBGID=4HPwATDgc/ABMA:QYkqASAAIAAA",
		"Position ID: 4HPwATDgc/ABMA\n     Match ID   : QYkqASAAIAAA",
		" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\r\n  Match ID   : QYkqASAAIAAA\r\n +13-14-15-16-17-18-+  O: gnubg\r\n",
	} {
		if got, err := Backgammon.ParseGame(id); err != nil || got != want {
			t.Errorf("%q is %s, %v", id, got.XGID(), err)
		}
	}
}

func TestXGIDNamesBothSidesFromTheBottom(t *testing.T) {
	for id, want := range map[string]Game{
		"XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10": must(Match{}.Resume(Backgammon.Start(), First, Cube{1, Nobody})),
		" -b----E-C---eE---c-e----B-:0:0:1:00:0:0:3:0:10\n":   must(Match{Jacoby: true, Beavers: true}.Resume(Backgammon.Start(), First, Cube{1, Nobody})),
		"xgid=a-C---------------------bA:1:-1:-1:D:3:1:0:7:10": must(must(Match{Length: 7, Score: [2]int{3, 1}}.
			Resume(must(Backgammon.Position([26]uint8{Bar: 1, 1: 2}, [26]uint8{Bar: 1, 2: 3})), Second, Cube{2, Second})).Double()),
	} {
		if got, err := Backgammon.ParseGame(id); err != nil || got != want {
			t.Errorf("%s is %s, %v", id, got.XGID(), err)
		}
	}
}

func TestBadGameIDsSayWhy(t *testing.T) {
	for id, want := range map[string]string{
		"4HPwATDgc/ABMA:QYkq":                                 "not a Match ID",
		"4HPwATDgc/ABMA:AUugAEAAOAAE":                         "the game is over",
		"XGID=-b----E-C---eE---c-e----B-:0:0:1:70:0:0:0:0:10": "not an XGID",
		"XGID=-b----E-C---eE---c-e----B-:0:0:1:B:0:0:0:5:10":  "has a beaver",
		"XGID=-b----E-C---eE---c-e----B-:0:0:1:R:0:0:0:5:10":  "or a raccoon",
		"XGID=-b----E-C---eE---c-e----B-:1:-1:1:D:0:0:2:0:10": "only the cube's owner",
		"XGID=-b----O-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10": "25 checkers",
		"XGID=-b----E-C---eE---c-e----B-:7:0:1:00:0:0:0:0:10": "not 128",
		"XGID=-b----E-C---eE---c-e----B-:0:0:1:00:5:0:0:5:10": "is over",
	} {
		if _, err := Backgammon.ParseGame(id); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", id, err, want)
		}
	}
}

func FuzzParseGame(f *testing.F) {
	f.Add("4HPwATDgc/ABMA:QYkqASAAIAAA")
	f.Add("XGID=a-C---------------------bA:1:-1:-1:D:3:1:0:7:10")
	f.Fuzz(func(t *testing.T, id string) {
		g, err := Backgammon.ParseGame(id)
		if err != nil {
			return
		}
		if again, err := Backgammon.ParseGame(g.XGID()); err != nil || again.MatchID() != g.MatchID() || again.Position() != g.Position() {
			t.Errorf("%s became %s: %v", g.XGID(), again.XGID(), err)
		}
	})
}
