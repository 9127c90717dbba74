package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func wantLines(t *testing.T, out string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}

func analyze(t *testing.T, subject, roll string) string {
	var out strings.Builder
	if err := (&analyzeCommand{Subject: subject, Roll: roll, Top: 2}).Run(t.Context(), console{out: &out}); err != nil {
		return err.Error()
	}
	return out.String()
}

func TestAnalyzeAPosition(t *testing.T) {
	wantLines(t, analyze(t, "4HPwATDgc/ABMA", "1-3"), "| X           O    |   | O              X |", "1.  8/5 6/5", "and 14 more", "without the Jacoby rule")
	wantLines(t, analyze(t, "XGID=------A-----------------a-:0:0:1:D:0:0:0:0:10", ""), "X: 6 pips, 14 off", "No double     +0.500")
	wantLines(t, analyze(t, "4HPwATDgc/ABMA", "71"), "not a roll")
	wantLines(t, analyze(t, "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:6:2:0:7:10", ""), "Verdict: No double, take.")
	wantLines(t, analyze(t, "4HPw", ""), "not a Position ID")
	wantLines(t, analyze(t, "missing.mat", ""), "missing.mat")
}

func TestAnalyzeReadsWhatArenaWrites(t *testing.T) {
	var out strings.Builder
	contest := arenaCommand{A: "random", B: "expert", Games: 1, Mat: filepath.Join(t.TempDir(), "new")}
	if err := contest.Run(t.Context(), console{out: &out, err: &out}); err != nil {
		t.Fatal(err)
	}
	wantLines(t, out.String(), "random against expert, 1 games", "points per game: -")
	wantLines(t, analyze(t, filepath.Join(contest.Mat, "1.mat"), ""), "Game 1: random 0, expert 0", "very bad", "expert wins", "Error rate")
}
