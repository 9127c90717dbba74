package engine_test

import (
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	. "github.com/glowgammon/glowgammon/engine"
)

// A drop, a resigned gammon, the Crawford game, and a game that Bob opens and nobody finishes.
const sampleMat = ` 6 point match

 Game 1
 Ann Lee : 0                    Bob : 0
  1) 31: 8/5 6/5                 62: 24/18 13/11
  2) 61: 13/7* 8/7               66:
  3)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Ann Lee : 1                    Bob : 0
  1) 65: 24/18 18/13              Doubles => 2
  2)  Takes                      44: 13/9 13/9 9/5 9/5
      Wins 4 points

 Game 3
 Ann Lee : 5                    Bob : 0
  1) 42: 8/4 6/4                 21: 13/11 6/5
                                  Wins 1 point

 Game 4
 Ann Lee : 5                    Bob : 1
  1)                             61: 13/7 8/7
  2) 64: 8/2 24/20                Doubles => 2
`

func TestMatIsReadAndWrittenBack(t *testing.T) {
	m := must(ParseMat([]byte(sampleMat)))
	if result, _ := must(m.Games[1].End()).Result(); result != (Result{First, GammonWin, 4, Resigned}) {
		t.Errorf("game 2 ended %+v", result)
	}
	if !m.Games[2].Start.Match().Crawford || m.Games[3].Start.Match().Crawford {
		t.Error("game 3 alone should be the Crawford game")
	}
	if got := string(must(m.Mat())); got != sampleMat {
		t.Errorf("written back as\n%s", got)
	}
}

func TestMatAsOthersSaveIt(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sampleMat) }
	for habit, text := range map[string]string{
		"CRLF and a byte order mark": "\ufeff" + swap("\n", "\r\n"),
		"CR":                         swap("\n", "\r"),
		"UTF-16":                     must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sampleMat)),
		"title and tags":             "Club night\n; [Variation \"Backgammon\"]\n; [Crawford \"On\"]\n" + swap("Drops", "Drops ; hasty"),
		"capitals":                   swap("Game", "GAME", "Doubles", "DOUBLES", "Wins", "wins", "point match", "Point Match"),
		"collapsed spaces":           regexp.MustCompile(` +`).ReplaceAllString(sampleMat, " "),
		"tabs":                       regexp.MustCompile(` {8,}`).ReplaceAllString(sampleMat, "\t\t\t"),
		"short moves":                swap("24/18 18/13", "24/13", "13/9 13/9 9/5 9/5", "13/5(2)", "66:", "66: Cannot Move"),
		"a roll before resigning":    swap("      Wins 4", "  3) 21: 6/3       31: ???\n      Wins 4", "  3) 21: 6/3", ""),
		"the loser's entry":          swap("                                  Wins 1 point", "  2)  Losses 1 point   Wins 1 point"),
	} {
		m, err := ParseMat([]byte(text))
		if err != nil {
			t.Errorf("%s: %v", habit, err)
			continue
		}
		for i, want := range must(ParseMat([]byte(sampleMat))).Games {
			if got := must(m.Games[i].End()); got.MatchAfter() != must(want.End()).MatchAfter() || m.Players[First] != "Ann Lee" {
				t.Errorf("%s: game %d of %q ends %s", habit, i+1, m.Players, got.XGID())
			}
		}
	}
}

func TestABadMatIsRefusedWithItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"24/18 13/11", "24/18 13/12", `line 5: "24/18 13/12" is not a legal play of 6-2`},
		{"62: 24/18 13/11", "62:", "line 5:"},
		{"62:", "72:", "line 5: dice show 1 to 6"},
		{"Drops", "Beavers", "line 7: beavers"},
		{"      Wins 1 point\n\n Game 2", "      Wins 3 points\n\n Game 2", "line 8: the points won are 1, not 3"},
		{"Ann Lee : 1 ", "Ann Lee : 2 ", "line 11: the score is given as 2-0"},
		{"Wins 4", "Wins 3", "line 14: the points won are 4, not 3"},
		{"21: 13/11 6/5", " Doubles => 2", "line 18: there is no doubling in the Crawford game"},
		{"42: 8/4", "4-2 8/4", "line 18:"},
		{"  1) 42:", "; Set Pos=-b----E-C---eE---c-e----B-/0\n  1) 42:", "line 18: a game from a set position"},
		{" Game 4", " 7 point match", "line 21: a second match"},
		{" 6 point", "; [Variation \"HyperGammon (3)\"]\n 6 point", "line 1: unknown variant"},
		{sampleMat, "name,score", "not a .mat file"},
		{sampleMat, strings.Repeat(" ", 4<<20+1), "4 MB at most"},
	} {
		if _, err := ParseMat([]byte(strings.Replace(sampleMat, c.from, c.to, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %.30q: got %v, want %q", c.to, err, c.want)
		}
	}
}

func TestNoRowOfAMatIsShort(t *testing.T) {
	m := must(ParseMat([]byte(" Game 1\n A : 0   B : 0\n 1)   31: 8/5 6/5\n 2) 21: 13/10   Doubles\n 3) Drops")))
	if text := string(must(m.Mat())); !strings.Contains(text, "  3)  Drops                      \n") {
		t.Errorf("gnubg would see a second double in\n%s", text)
	}
}

func TestNamesStayNamesInAMat(t *testing.T) {
	m := must(ParseMat([]byte(sampleMat)))
	m.Players = [2]string{"; x : 9\n Game 7", strings.Repeat("é", 40)}
	if got := must(ParseMat(must(m.Mat()))); got.Players != [2]string{"x 9 Game 7", strings.Repeat("é", 15)} || len(got.Games) != 4 {
		t.Errorf("got %q in %d games", got.Players, len(got.Games))
	}
}

func FuzzParseMat(f *testing.F) {
	f.Add(sampleMat)
	for _, name := range []string{"illegal-play.mat", "set-position.mat", "row-number-twice.mat", "no-dice.mat"} {
		f.Add(siteFile(name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := ParseMat([]byte(text))
		if err != nil {
			return
		}
		if _, err := m.Mat(); err != nil {
			t.Errorf("read, but not written: %v", err)
		}
	})
}
