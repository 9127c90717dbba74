package scoreboard

import (
	"slices"
	"strings"
	"testing"
)

const ada, bo = "a0000000-0000-4000-8000-00000000000a", "b0000000-0000-4000-8000-00000000000b"

func TestResultMessages(t *testing.T) {
	want := Result{ada, bo, 192}
	for _, message := range []string{"BBG, " + ada + ", " + bo + ", 192", "BBG," + strings.ToUpper(ada) + "," + bo + ",192 "} {
		if got, err := ParseResult(message); got != want {
			t.Errorf("%q: got %v, %v", message, got, err)
		}
	}
	for _, message := range []string{
		"", "BBG", "bbg,A,B,1", "BBG,A,B", "BBG,A,B,1,1", "BBG,A,B,0", "BBG,A,B,193", "BBG,A,B,-1", "BBG,A,B,2x", "BBG,A,B,1.5",
		"BBG,A,A,1", "BBG,ada,B,1", "BBG,{A},B,1", "BBG,00000000-0000-0000-0000-000000000000,B,1",
	} {
		message = strings.NewReplacer("BBG", "BBG", "A", ada, "B", bo).Replace(message)
		if got, err := ParseResult(message); err == nil {
			t.Errorf("%q was read as %v", message, got)
		}
	}
}

func FuzzParseResult(f *testing.F) {
	f.Add(Result{ada, bo, 2}.String())
	f.Fuzz(func(t *testing.T, message string) {
		if result, err := ParseResult(message); err == nil {
			if again, _ := ParseResult(result.String()); again != result {
				t.Errorf("%v came back as %v", result, again)
			}
		}
	})
}

func TestSpellingsOfOneName(t *testing.T) {
	seen := map[string]bool{}
	for _, names := range [][]string{
		{"Ada Moss", "ada.moss", " ADA  MOSS ", "Ada\u00a0Moss"}, {"Sam Resident", "sam", "sam.resident"},
		{"Zoë", "zoe\u0308"}, {"Zoe"}, {"Resident"}, {"AdaMoss"}, {"."},
	} {
		folded := FoldName(names[0])
		if seen[folded] || folded == "" || slices.ContainsFunc(names, func(n string) bool { return FoldName(n) != folded }) {
			t.Errorf("%q do not share a form of their own", names)
		}
		seen[folded] = true
	}
}

func TestTypedScores(t *testing.T) {
	for answer, want := range map[string]string{
		"Ada Moss, 3": "Ada Moss - 3", "ada.moss,3\n": "ada.moss - 3", "Ada Moss;3": "Ada Moss - 3", "Ada Moss 3": "Ada Moss - 3",
		"Moss, Ada, 3": "Moss, Ada - 3", "Ada - 3": "Ada - 3", "Ada, 1,000,000": "Ada - 1000000", "R2 D2, 3 points": "R2 D2 - 3",
		"Agent 7, 100": "Agent 7 - 100", "R2,100": "R2 - 100", "さくら、３": "さくら - 3", `"Moss, Ada", 3`: "Moss, Ada - 3",
		" ": "empty", "Ada Moss": "no number", "Ada,": "no number", "Ada, three": "no number", "Ada3": "no number",
		"3": "name is missing", ", 3": "name is missing", strings.Repeat("x", 64) + ", 3": "too long",
		"Ada, 0": "1 to 1,000,000", "Ada -3": "1 to 1,000,000", "Ada, 1000001": "1 to 1,000,000", "Ada, 2.5": "whole", "Ada, 2,5": "whole",
		"Ada, 99999999999999999999": "1 to 1,000,000",
	} {
		score, err := ParseScore(answer)
		if err == nil && score.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %s", answer, score, err, want)
		}
	}
}

func FuzzParseScore(f *testing.F) {
	f.Add("Moss, Ada, 3")
	f.Fuzz(func(t *testing.T, answer string) {
		s, err := ParseScore(answer)
		if err == nil && (s.Name == "" || s.Points < 1 || s.Points > maxTypedPoints || len(s.String()) > 254 || strings.Contains(s.Name, "\n")) {
			t.Errorf("%q gave %q", answer, s)
		}
	})
}
