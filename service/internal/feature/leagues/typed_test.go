package leagues

import (
	"strings"
	"testing"
)

func TestTypedScores(t *testing.T) {
	for answer, want := range map[string]string{
		"Ada Moss, 3": "Ada Moss - 3", "ada.moss,3\n": "ada.moss - 3", "Ada Moss;3": "Ada Moss - 3", "Ada Moss 3": "Ada Moss - 3",
		"Moss, Ada, 3": "Moss, Ada - 3", "Ada - 3": "Ada - 3", "Ada, 1,000,000": "Ada - 1000000", "R2 D2, 3 points": "R2 D2 - 3",
		"Agent 7, 100": "Agent 7 - 100", "R2,100": "R2 - 100", "さくら、３": "さくら - 3", `"Moss, Ada", 3`: "Moss, Ada - 3",
		" ": "empty", "Ada Moss": "no number", "Ada,": "no number", "Ada, three": "no number", "Ada3": "no number",
		"3": "name is missing", ", 3": "name is missing", strings.Repeat("x", 64) + ", 3": "too long",
		"Ada, 0": "1 to 1,000,000", "Ada -3": "1 to 1,000,000", "Ada, 1000001": "1 to 1,000,000", "Ada, 2.5": "whole", "Ada, 2,5": "whole",
		"Ada, 2.000": "whole", "Ada, 2.500": "Ada - 2500", "Ada, 1.000.000": "Ada - 1000000", "Ada, +3.0": "Ada - 3", "Ada, 3.": "Ada - 3",
		"Ada, 99999999999999999999": "1 to 1,000,000",
	} {
		score, err := ParseScore(answer)
		if got := (Line{Score: score}).String(); err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, %v; want %s", answer, score, err, want)
		}
	}
}

func FuzzParseScore(f *testing.F) {
	f.Add("Moss, Ada, 3")
	f.Fuzz(func(t *testing.T, answer string) {
		s, err := ParseScore(answer)
		if err == nil && (s.Name == "" || s.Points < 1 || s.Points > maxTypedPoints || len(Line{Score: s}.String()) > 254 || strings.Contains(s.Name, "\n")) {
			t.Errorf("%q gave %+v", answer, s)
		}
	})
}
