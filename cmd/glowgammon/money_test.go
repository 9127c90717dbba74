package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const siteFiles = "../../engine/testdata/matches/"

func TestAnalyzeSaysWhatASitesFileHolds(t *testing.T) {
	wantLines(t, analyze(t, siteFiles+"match-forfeited.mat"), "Bob wins 5.", "the rules give 3", "Bob wins the match.")
	wantLines(t, analyze(t, siteFiles+"illegal-play.mat"), "6-3: 13/9 13/7", "illegal", "kept as played", "Ann wins 1.")
	wantLines(t, analyze(t, siteFiles+"other-format.sgf"), "an SGF file", "export")
	wantLines(t, analyze(t, siteFiles+"no-name.mat", "31"), "cannot follow a file")
	wantLines(t, analyze(t, siteFiles+"no-name.mat", "--jacoby"), "not for a match")
}

func TestAnalyzeTakesAPastedOrSavedPosition(t *testing.T) {
	pasted, err := os.ReadFile(siteFiles + "xgid-pasted.txt")
	if err != nil {
		t.Fatal(err)
	}
	firstLine, _, _ := strings.Cut(string(pasted), "\n")
	want := analyze(t, firstLine)
	wantLines(t, want, "Match to 5", "X plays 3-1")
	for _, args := range [][]string{{string(pasted)}, strings.Fields(string(pasted)), {siteFiles + "xgid-pasted.txt"}} {
		if got := analyze(t, args...); got != want {
			t.Errorf("%q gave\n%s", args, got)
		}
	}
	wantLines(t, analyze(t, siteFiles+"xgid-pasted.txt", "65"), "X plays 6-5")
}

func TestAnalyzeJudgesByTheMoneyRules(t *testing.T) {
	wantLines(t, analyze(t, siteFiles+"xgid-jacoby.txt"), "with the Jacoby rule and no beavers", "Double, drop  +1.000", "Verdict: Double, drop.")
	wantLines(t, analyze(t, siteFiles+"xgid-jacoby.txt", "--no-jacoby"), "Verdict: Too good to double")
	wantLines(t, analyze(t, "XGID=------B-----------------a-:0:0:1:D:0:0:0:0:10", "--beavers"),
		"X has doubled", "Double, beaver  -3.111", "Verdict: No double, beaver.")

	file := filepath.Join(t.TempDir(), "beaver.mat")
	const game = "Game 1\n Ann : 0    Bob : 0\n 1) 31: 8/5 6/5    Doubles => 2\n 2) Beavers => 4    Drops\n"
	if err := os.WriteFile(file, []byte(game), 0o600); err != nil {
		t.Fatal(err)
	}
	wantLines(t, analyze(t, file), "with beavers and no Jacoby rule", "best: No double, beaver", "best: Take the beaver", ":2:0:6", "Ann wins 2.")
	wantLines(t, analyze(t, file, "--jacoby"), "with the Jacoby rule and beavers", ":3:0:6")
	wantLines(t, analyze(t, file, "--no-beavers"), "game 1: action 3: beavers are not allowed")
}

func TestBatchKnowsTheMoneyRules(t *testing.T) {
	const blitz, hopeless = "XGID=bBBBBBB-A-A-dA---c-db-----:0:0:1:00:0:0:", "XGID=------B-----------------a-:0:0:1:00:0:0:"
	for question, want := range map[string]string{
		`{"id":"` + blitz + `0:0:10"}`:                   `{"double":false,"take":false}`,
		`{"id":"` + blitz + `1:0:10"}`:                   `{"double":true,"take":false}`,
		`{"id":"` + blitz + `0:0:10","jacoby":true}`:     `{"double":true,"take":false}`,
		`{"id":"` + blitz + `3:0:10","cube":"own"}`:      `{"beaver":false,"double":false,"take":false}`,
		`{"id":"` + hopeless + `0:0:10","beavers":true}`: `{"beaver":true,"double":false,"take":true}`,
	} {
		var out strings.Builder
		err := (&batchCommand{Job: "cube", Level: "expert"}).Run(console{in: strings.NewReader(question), out: &out})
		if got := strings.TrimSpace(out.String()); err != nil || got != want {
			t.Errorf("%s: got %s, %v", question, got, err)
		}
	}
}
