package scoreboard

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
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

func FuzzNames(f *testing.F) {
	f.Add(" ADA\u00a0 moss\u200b\n")
	f.Add("zoe\u0308.Resident")
	f.Fuzz(func(t *testing.T, name string) {
		clean, err := CleanName(name)
		if err != nil {
			return
		}
		if again, _ := CleanName(clean); again != clean || !utf8.ValidString(clean) || strings.ContainsFunc(clean, unicode.IsControl) {
			t.Errorf("%q was cleaned to %q, and that to %q", name, clean, again)
		}
		if folded := FoldName(clean); folded == "" || folded != FoldName(name) {
			t.Errorf("%q folds to %q, but once cleaned to %q", name, FoldName(name), folded)
		}
	})
}
