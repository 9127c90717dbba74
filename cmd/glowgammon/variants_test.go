package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCommandsPlayAndJudgeNackgammon(t *testing.T) {
	const start = "4Dl4ADbgOXgANg"
	wantLines(t, analyze(t, "--variant=nackgammon", start, "31"), "X: 194 pips", "1.  8/5 6/5")

	var out strings.Builder
	question := strings.NewReader(`{"id":"` + start + `","dice":[3,1]}`)
	if err := operateOn(t.Context(), console{in: question, out: &out}, []string{"batch", "move", "--variant=Nackgammon"}); err != nil {
		t.Fatal(err)
	}
	wantLines(t, out.String(), `{"result":"sDN4ADbgOXgANg"}`) // 8/5 6/5

	folder := t.TempDir()
	wantPrinted(t, "1 game", "arena", "random", "careful", "--variant=nackgammon", "--games=1", "--mat", folder)
	file := filepath.Join(folder, "1.mat")
	written, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	// Its first few turns are enough to read back, and are judged sooner.
	opening, _, _ := strings.Cut(string(written), "\n  4)")
	if err := os.WriteFile(file, []byte(opening), 0o644); err != nil {
		t.Fatal(err)
	}
	wantLines(t, opening, `[Variation "NackGammon"]`)
	wantLines(t, analyze(t, file), "Game 1: random 0, careful 0", "Error rate")
}
