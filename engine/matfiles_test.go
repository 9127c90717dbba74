package engine_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	. "github.com/glowgammon/glowgammon/engine"
)

func siteFile(name string) string { return string(must(os.ReadFile("testdata/matches/" + name))) }

// summary is a file's rules, its illegal plays and its last score, or its refusal. It checks that
// what was read can be written and read again.
func summary(t *testing.T, text string) string {
	t.Helper()
	m, err := ParseMat([]byte(text))
	if err != nil {
		return err.Error()
	}
	last := m.Games[len(m.Games)-1]
	end := must(last.End())
	var stored Game
	if again, err := ParseMat(must(m.Mat())); err != nil || must(again.Games[len(m.Games)-1].End()) != end {
		t.Errorf("this came back changed: %v\n%s", err, must(m.Mat()))
	}
	if err := stored.UnmarshalText(must(end.MarshalText())); err != nil || stored != end {
		t.Errorf("%s came back changed: %v", must(end.MarshalText()), err)
	}
	score := end.MatchAfter()
	words := fmt.Sprintf("%s %d, %s %d, to %d", m.Players[First], score.Score[First], m.Players[Second], score.Score[Second], score.Length)
	if score.Jacoby {
		words += ", Jacoby"
	}
	if score.Beavers {
		words += ", beavers"
	}
	for _, a := range last.Actions {
		if a.Illegal {
			words += ", illegal " + a.String()
		}
	}
	return words
}

func TestFilesAsSitesWriteThem(t *testing.T) {
	for name, want := range map[string]string{
		"jacoby.mat":              "Ann 1, Bob 0, to 0, Jacoby",
		"jacoby-as-16-points.mat": "Ann 1, Bob 0, to 0, Jacoby",
		"match-forfeited.mat":     "Ann 0, Bob 5, to 5",
		"wins-at-column-3.mat":    "Ann 1, Bob 0, to 5",
		"no-dice.mat":             "Ann 1, Bob 0, to 5",
		"illegal-play.mat":        "Ann 1, Bob 0, to 5, illegal 1 63: 13/9 13/7",
		"resigned-game.mat":       "Ann 0, Bob 1, to 5",
		"half-a-play.mat":         "Ann 0, Bob 1, to 5",
		"row-number-twice.mat":    "Ann 0, Bob 1, to 5",
		"no-name.mat":             "Ann 0, Player 2 1, to 5",
		"latin-1.mat":             "José Müller 0, Zoë 0, to 1",
	} {
		if got := summary(t, siteFile(name)); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestAFileThatCannotBeReadSaysWhatToExport(t *testing.T) {
	for text, want := range map[string]string{
		siteFile("set-position.mat"): "^line 5: a game from a set position .* export .* XGID",
		siteFile("other-format.sgf"): "an SGF file: export .* Jellyfish .mat",
		"RGMH\x01\x00\x00\x00":       "an eXtreme Gammon file: export",
		"\r\n":                       "it is empty",
		"<html>":                     "not a .mat file.*export",
	} {
		_, err := ParseMat([]byte(text))
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) || errors.Is(err, ErrNotMat) == strings.Contains(text, "Game 1") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestHowGamesEndAndGoWrong(t *testing.T) {
	const (
		heading = " Ann : %d                        Bob : %d\n"
		opening = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
		right   = "                                 "
		// Ann's 63 has moved 13/9 13/7, with her checkers as the positive counts and then with Bob's.
		annsBoard = "Illegal play (5;0;1;0;0;Ann;Bob;0;0;0;1;0;0;-2;0;0;0;2;4;1;2;1;0;0;-5;3;0;0;0;-2;0;-4;0;-2;0;0;2;0;2;1;)"
		bobsBoard = "Illegal play (5;0;1;0;0;Bob;Ann;0;0;0;1;0;0;-2;0;0;2;0;4;0;2;0;0;0;-3;5;0;0;-1;-2;-1;-4;-2;0;0;0;2;0;2;1;)"
	)
	game := func(n, ann, bob int) string { return fmt.Sprintf(" Game %d\n"+heading+opening, n, ann, bob) }
	match, session := "5 point match\n"+game(1, 0, 0), "0 point match\n"+game(1, 0, 0)
	// Three illegal plays close Ann's board quickly.
	closedOut := session + "  2) 11: 13/4(2) 13/3(2)   65: 24/13\n  3) 11: 8/2(2)   21: 13/10\n  4) 11: 24/1*(2)   66:\n"
	gammon := strings.TrimPrefix(siteFile("jacoby.mat"), `; [Jacoby "On"]`)
	twoPoints := strings.Replace(gammon, "Wins 1 point", "Wins 2 points", 1)
	for _, c := range [][3]string{
		{"a forfeit that the next game builds on", match + right + "Wins 4 points\n" + game(2, 0, 4), "Ann 0, Bob 4, to 5"},
		{"a forfeit that the cube does not divide", match + "  2) Doubles => 2   Takes\n      Wins 3 points", "Ann 3, Bob 0, to 5"},
		{"points cut off at the match's end", "3 point match\n" + game(1, 2, 1) + "      Wins 1 point and the match", "Ann 3, Bob 1, to 3"},
		{"a drop that is given more", match + "  2) Doubles => 2   Drops\n      Wins 2 points", "Ann 2, Bob 0, to 5"},
		{"only the loser's entry", match + "  2)  Losses 2 point", "Ann 0, Bob 2, to 5"},
		{"a resignation declined", match + "  2)  Resigns 1 point\n  3) 65: 24/13", "Ann 0, Bob 0, to 5"},
		{"only the next heading", match + game(2, 0, 2), "Ann 0, Bob 2, to 5"},
		{"a row's number again, and the left player wins", match + "  2) 65: 24/13     2)  Wins 1 point", "Ann 1, Bob 0, to 5"},
		{"half of a double", match + "  2) 44: 13/9(3)\n" + right + "Wins 1 point", "Ann 0, Bob 1, to 5"},
		{"a die left unplayed", match + "  2) 65: 24/18     21: 13/10", "Ann 0, Bob 0, to 5, illegal 1 65: 24/18"},
		{"a play overlooked", match + "  2) 65: Cannot Move     21: 13/10", "Ann 0, Bob 0, to 5, illegal 1 65:"},
		{"a legal result by other steps", match + "  2) 65: 24/20 20/13     21: 13/10", "Ann 0, Bob 0, to 5"},
		{"Snowie's illegal play", match + "  2) 63: " + annsBoard + " 21: 13/10", "Ann 0, Bob 0, to 5, illegal 1 63: 13/9 13/7"},
		{"the same from the other side", match + "  2) 63: " + bobsBoard + " 21: 13/10", "Ann 0, Bob 0, to 5, illegal 1 63: 13/9 13/7"},
		{"a checker that is not there", match + "  2) 63: 14/8 13/10", `line 5: "14/8 13/10" is not a legal play of 6-3: the player has no checker on 14`},
		{"a closed point", match + "  2) 63: 13/12 13/7", `line 5: "13/12 13/7" is not a legal play of 6-3: the opponent holds 12`},
		{"a typing error that tells later", match + "  2) 63: 13/9 13/7   21: 13/10\n  3) 21: 10/8 6/5",
			`line 6: "10/8 6/5" is not a legal play of 2-1: the player has no checker on 10, after the illegal play on line 5`},
		{"a lost left cell", match + "  2)" + right + "32: 13/10 13/11", "line 5: a roll of player 1 is missing before this"},
		{"a lost right cell", match + "  2) 65: 24/13\n  3) 21: 13/10   21: 13/10", "line 6: a roll of player 2 is missing before this"},
		{"a wrapped row", match + "  2) 65: 24/13\n  21: 13/10\n  3) Doubles => 2   Drops", "Ann 1, Bob 0, to 5"},
		{"no rolls while closed out", closedOut + "  5) 21: 13/10\n  6) Doubles => 2   Drops\n" + game(2, 1, 0), "Ann 1, Bob 0, to 0"},
		{"a lost game line", match + "      Wins 1 point\n" + opening, `line 5: the game goes on after this result: a line such as "Game 2" may be missing`},
		{"no columns left", "Game 1\nAnn : 0 Bob : 0\n1) 31: 8/5 6/5 42: 8/4 6/4\n2) Wins 1 point",
			"line 4: this result stands in neither player's column, so the winner is not known"},
		{"changed columns", session + " Game 2\n Bob : 0     Ann : 0", "line 6: the players have changed columns since the first game"},
		{"a colon in a name", "Game 1\n a:b : 0        : 0", "a:b 0, Player 2 0, to 0"},

		{"a resignation accepted", match + "  2) Resigns   Accepts\n" + right + "Wins 2 points", "Ann 0, Bob 2, to 5"},
		{"a resignation rejected", match + "  2) Resigns 1 point   Rejects", "Ann 0, Bob 0, to 5"},
		{"a result twice", match + "      Wins 1 point\n      Wins 1 point", "Ann 1, Bob 0, to 5"},
		{"two results", match + "      Wins 1 point\n  2) Losses 5 point   Wins 5 point",
			"line 6: the game has another result on line 5: delete the one that does not count"},
		{"a length in short", "5 pt. match\n" + game(1, 0, 0), "Ann 0, Bob 0, to 5"},
		{"a length in other words", "Match to 5 points\n" + game(1, 0, 0), "Ann 0, Bob 0, to 5"},

		{"tags that are not comments", "[Jacoby \"On\"]\n[ Beavers \" on \" ]\n" + session, "Ann 0, Bob 0, to 0, Jacoby, beavers"},
		{"a tag in other words", "; [Jacoby \"Yes\"]\n; [Beaver \"False\"]\n" + session, "Ann 0, Bob 0, to 0, Jacoby"},
		{"a tag that is unclear", "; [Jacoby \"Maybe\"]\n" + session, `line 1: the tag Jacoby is "On" or "Off", not "Maybe"`},
		{"Jacoby by the points", gammon, "Ann 1, Bob 0, to 0, Jacoby"},
		{"Jacoby by the next heading", twoPoints + game(2, 1, 0), "Ann 1, Bob 0, to 0, Jacoby"},
		{"no Jacoby by the points", twoPoints, "Ann 2, Bob 0, to 0"},
		{"no Jacoby by the tag", `; [Jacoby "Off"]` + gammon, "Ann 1, Bob 0, to 0"},
		{"Jacoby's tag in a match", "; [Jacoby \"On\"]\n; [Beaver \"On\"]\n" + match, "Ann 0, Bob 0, to 5"},
		{"Galaxy's money game", "; [Site \"BackgammonGalaxy\"]\n16 point match\n" + game(1, 0, 0), "Ann 0, Bob 0, to 0, Jacoby"},
		{"a match to 16", "16 point match\n" + game(1, 0, 0), "Ann 0, Bob 0, to 16"},
		{"leave to beaver", "; [Beaver \"On\"]\n" + session, "Ann 0, Bob 0, to 0, beavers"},
		{"a beaver", session + "  2) Doubles => 2   Beavers => 4\n  3) 21: 13/10   Wins 4 points", "Ann 0, Bob 4, to 0, beavers"},
		{"a beaver as a second double", session + "  2) Doubles => 2   Doubles => 4\n  3) Takes   Wins 4 points", "Ann 0, Bob 4, to 0, beavers"},
		{"a beaver dropped", session + "  2) Doubles => 2   Beavers => 4\n  3) Drops   Wins 2 points", "Ann 0, Bob 2, to 0, beavers"},
		{"a beaver after its take", session + "  2) Doubles => 2   Takes\n  3)" + right + "Beavers => 4\n  4) 21: 13/10   Wins 4 points", "Ann 0, Bob 4, to 0, beavers"},
		{"a raccoon dropped", session + "  2) Doubles => 2   Beavers => 4\n  3) Raccoons => 8   Drops",
			"line 6: a raccoon can only be taken here: a drop of it, or a further redouble, cannot be replayed"},
		{"a raccoon", session + "  2) Doubles => 2   Beavers => 4\n  3) Raccoons => 8\n  4) 21: 13/10   Wins 8 points", "Ann 0, Bob 8, to 0, beavers"},
	} {
		if got := summary(t, c[1]); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}

func TestAResultStandsWhateverScoreTheNextSittingBeginsAt(t *testing.T) {
	const game = " Game 1\n Ann : %d                        Bob : %d\n  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
	for _, ending := range []string{"", "  2) 65: 24/13   Doubles => 2\n  3) Drops\n"} {
		for _, next := range [][2]int{{7, 3}, {7, 2}, {2, 9}, {0, 0}, {3, 0}} {
			text := fmt.Sprintf(game, 2, 2) + ending + strings.Repeat(" ", 34) + "Wins 1 point\n" + fmt.Sprintf(game, next[First], next[Second])
			if result, _ := must(must(ParseMat([]byte(text))).Games[0].End()).Result(); result.Winner != Second || result.Points != 1 {
				t.Errorf("got %+v from\n%s", result, text)
			}
		}
	}
}

func TestABadXGIDIsRefusedWithItsField(t *testing.T) {
	for fields, want := range map[string]string{
		"-:0:0:1:00:0:0:0:0:10": "whose board is 26 characters",
		":0:2:1:00:0:0:0:0:10":  `whose cube owner is 1, 0 or -1, not "2"`,
		":0:0:0:00:0:0:0:0:10":  `whose turn is 1 or -1, not "0"`,
		":0:0:1:71:0:0:0:0:10":  "whose dice are",
		":0:0:1:00:0:-3:0:0:10": "whose second score",
		":0:0:1:00:4:2:3:5:10":  "1 for the Crawford game or else 0, not 3",
		":0:0:1:00":             "ten fields",
	} {
		if _, err := Backgammon.ParseGame("XGID=-b----E-C---eE---c-e----B-" + fields); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fields, err, want)
		}
	}
}

func TestNamesAreReadInAnyEncodingHoweverFarDown(t *testing.T) {
	for _, comments := range []int{0, 31, 200} {
		text := strings.Repeat("; a comment of thirty-two bytes\n", comments) + "Game 1\n José Müller : 0     Zoë : 0"
		for name, file := range map[string]string{
			"UTF-8":          text,
			"UTF-8 and mark": "\ufeff" + text,
			"Windows-1252":   must(charmap.Windows1252.NewEncoder().String(text)),
			"UTF-16":         must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)),
		} {
			if got := summary(t, file); got != "José Müller 0, Zoë 0, to 0" {
				t.Errorf("%s after %d comments: %s", name, comments, got)
			}
		}
	}
}

func TestOnlyARecordMayHoldAnIllegalPlay(t *testing.T) {
	r := must(ParseMat([]byte(siteFile("illegal-play.mat")))).Games[0]
	i := slices.IndexFunc(r.Actions, func(a Action) bool { return a.Illegal })
	before, illegal := must(Record{Start: r.Start, Actions: r.Actions[:i]}.End()), r.Actions[i]
	_, elsewhere := r.Start.Do(illegal)
	_, parsed := before.ParseAction(illegal.String())
	illegal.Illegal = false
	if _, unmarked := before.Do(illegal); elsewhere == nil || parsed == nil || unmarked == nil {
		t.Errorf("in another position: %v; as text: %v; unmarked: %v", elsewhere, parsed, unmarked)
	}
}

func TestAnIDIsFoundInWhatIsCopiedWithIt(t *testing.T) {
	const xgid, gnubg = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:6", "Position ID: 4HPwATDgc/ABMA\n  Match ID   : MImlAAAAAAAE"
	for _, text := range []string{
		siteFile("xgid-pasted.txt"),
		must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(siteFile("xgid-pasted.txt"))),
		"What would you play? (" + xgid + ").",
		xgid + "\u00a0",
		"Move number 1: Ann to play 31\n\n GNU Backgammon  " + gnubg + "\n +13-14-15-+  O: Bob\n",
		"GNUbg ID: 4HPwATDgc/ABMA:MImlAAAAAAAE\nAnn to play.",
	} {
		if g, err := Backgammon.ParseGame(text); err != nil || g.Match().Length != 5 || g.Dice().String() != "3-1" {
			t.Errorf("%q is %s, %v", text, g.XGID(), err)
		}
	}
	for text, want := range map[string]string{
		xgid + "\n" + siteFile("xgid-jacoby.txt"):                 "has 2 positions",
		"Position ID: 4HPwATDgc/ABMA\nMatch ID: MImlAAAA\n +13-+": "not a Match ID",
	} {
		if _, err := Backgammon.ParseGame(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
