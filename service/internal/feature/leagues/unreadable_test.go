package leagues

import (
	"os"
	"regexp"
	"testing"

	"github.com/glowgammon/glowgammon/scoreboard"
)

func TestTheCatalogueWordsEveryCauseThatAReportCanHave(t *testing.T) {
	source, err := os.ReadFile("../../../../scoreboard/problem.go")
	causes := regexp.MustCompile(`(?m)^\t"([a-z-]+)":`).FindAllStringSubmatch(string(source), -1)
	if len(causes) == 0 {
		t.Fatal("no causes were found:", err)
	}
	for _, cause := range causes {
		want := &scoreboard.UnreadableError{More: 2, Problems: []scoreboard.Problem{
			{Cause: cause[1], A: "1", B: "2"}, {Cause: cause[1], Line: scoreboard.Line{Number: 3, Text: "{a}"}},
		}}
		if got := Unreadable(want); !refused(got) || got.Error() != want.Error() {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
