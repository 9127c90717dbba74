package main

import (
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
)

func TestBatchAnswersEveryLineAndFailsOnABadOne(t *testing.T) {
	questions := "\ufeff" + `{"id":"4HPwATDgc/ABMA","dice":[6,6],"note":"ignored"}` + "\r\n\r\n" +
		`{"id":"4HPwATDgc/ABMA","dice":[7,1]}` + "\nnonsense\n" +
		`{"id":"4HPwATDgc/ABMA","dice":[1,2,3]}` + "\n" +
		`{"id":"4HPwATDgc/ABMA","dice":[6,5],"cube":"Own"}`
	var out strings.Builder
	err := (&batchCommand{Job: "plays"}).Run(console{in: strings.NewReader(questions), out: &out})
	answers := strings.Split(strings.TrimSpace(out.String()), "\n")
	wants := []string{`{"results":[`, "dice show 1 to 6", "expected a line such as", "two numbers", `{"results":[`}
	if err == nil || len(answers) != len(wants) {
		t.Fatalf("got %v and %q", err, answers)
	}
	for i, want := range wants {
		if !strings.Contains(answers[i], want) {
			t.Errorf("answer %d is %s, want %s", i+1, answers[i], want)
		}
	}
}

func TestBatchDecidesWithTheDefaultLevel(t *testing.T) {
	wonRace, err := engine.Backgammon.Position([26]uint8{1: 1}, [26]uint8{6: 10})
	if err != nil {
		t.Fatal(err)
	}
	for job, want := range map[string]string{"move": `{"result":"`, "cube": `{"double":true,"take":false}`} {
		var out strings.Builder
		asked := strings.NewReader(`{"id":"` + wonRace.ID() + `","dice":[2,1]}`)
		if err := operateOn(t.Context(), console{in: asked, out: &out}, []string{"batch", job}); err != nil {
			t.Fatal(err)
		}
		wantLines(t, out.String(), want)
	}
}
