package service_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service"
)

func TestABackupOfTheFirstReleaseFindsWhatWasRezzedSinceTheUpgrade(t *testing.T) {
	const folder = "testdata/releases/0.1.0/"
	var facts kept
	text, err := os.ReadFile(folder + "contents.json")
	if err = errors.Join(err, json.Unmarshal(text, &facts)); err != nil {
		t.Fatal(err)
	}
	restore := func(days int64) *rig {
		data := t.TempDir()
		if err := service.Restore(t.Context(), folder+"glowgammon.db", service.Config{Data: data}); err != nil {
			t.Fatal(err)
		}
		return openRig(t, data, time.Unix(facts.At+days*24*3600, 0))
	}
	r, disc := restore(1), *facts.Venue.Disc
	open := func(record string) string {
		disc.Connection, disc.Number = disc.Connection+1, 1
		return r.find(`record\|(.*)`, r.send(disc, "open|"+record+"|0|0").text)
	}
	record := r.find(`^(\w+)`, open("")) // all that the release gave it
	for n := range 3 {
		disc.Object, disc.Connection = fmt.Sprintf("d15c0000-0000-4000-8000-%012d", n), 0
		record = open(record)
	}
	r, disc.Connection = restore(2), 0
	open(record)
	r.find(`(/scoreboard/`+facts.Venue.Scoreboard+`)`, r.clickDisc(&disc, ada))
	r.find(`("name":"Di","score":30)`, r.visit(visitor{}, "GET", "/scoreboard/"+facts.Venue.Scoreboard+"/scores.json").text)
}
