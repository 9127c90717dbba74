package service_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/contents"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// rezDisc gives a disc at a new venue, its page, and its owner's session.
func (r *rig) rezDisc() (disc *caller, page string, owner visitor) {
	key, err := r.NewKey(r.t.Context(), "Pier")
	r.must(err)
	disc = r.rez(&venue{Name: "Pier", Key: key}, contents.Scoreboard)
	var in signIn
	page = r.follow(&in, r.clickDisc(disc, ada))
	return disc, page, in.session
}

func (r *rig) recordOf(c *caller) (record store.Object) {
	r.must(r.DB.Read(r.t.Context(), func(tx *store.Tx) (err error) {
		record, err = tx.ObjectByKey(c.Object)
		return err
	}))
	return record
}

var boWins = "announce|1|0|BBG, " + bo.key + ", " + ada.key + ", 2"

func TestDiscsHoldTheirResultsWhileALargeLeagueIsCopied(t *testing.T) {
	r := openRig(t, t.TempDir(), time.Unix(1.8e9, 0))
	disc, page, owner := r.rezDisc()
	var report string
	for i := range 250 {
		report += fmt.Sprintf("Player %d,7\n", i)
	}
	r.post(owner, "/owner/scoreboard/"+page+"/import/apply", "report", report)

	copied := &caller{Route: disc.Route, Key: disc.Key, Object: "c0b10000-0000-4000-8000-000000000000", Connection: 1, Number: 1, Dialogs: map[string]string{}}
	r.find(`(Player 249 - 7)`, r.send(*copied, "open|"+r.recordOf(disc).ID+"|1|0").text)
	for _, d := range []*caller{disc, copied} {
		if reply := r.hear(d, boWins); strings.Contains(reply, "counted|") {
			t.Errorf("a result was confirmed during the copy: %s", reply)
		}
		r.find(`Players recorded: (250)`, r.clickDisc(d, ada))
		r.find(`(Try again in a moment)`, r.click(d, ada, "[BEST/TOTAL]"))
	}
	r.must(r.Tick(t.Context()))
	r.find(`(counted\|)`, r.hear(copied, boWins))
	r.find(`Players recorded: (251)`, r.clickDisc(copied, ada))
	r.find(`Players recorded: (250)`, r.clickDisc(disc, ada))
}

func TestAVanishedDiscKeepsOnlyItsScoreboard(t *testing.T) {
	r := openRig(t, t.TempDir(), time.Unix(1.8e9, 0))
	disc, _, _ := r.rezDisc()
	r.hear(disc, boWins)
	r.clock = r.clock.AddDate(0, 0, 31)
	r.must(r.Tick(t.Context()))
	if record := r.recordOf(disc); len(record.State)+len(record.Reply) > 100 {
		t.Errorf("after a month it keeps %s and %q", record.State, record.Reply)
	}
	r.find(`(Bo Lund - 2)`, r.say(disc, "chance|back"))
}

func TestTwoInstancesCloseMailAndPostOnce(t *testing.T) {
	var posts atomic.Int64
	hook := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { posts.Add(1) }))
	defer hook.Close()
	folder := t.TempDir()
	r, other := openRig(t, folder, time.Unix(1.8e9, 0)), openRig(t, folder, time.Unix(1.8e9+1, 0))
	work := func() (mails string) {
		for range 4 {
			r.clock = r.clock.Add(time.Minute)
			other.clock = r.clock
			done := make(chan error)
			go func() { done <- other.Tick(t.Context()) }()
			r.must(errors.Join(r.Tick(t.Context()), <-done))
		}
		return fmt.Sprint(r.mails, other.mails)
	}
	disc, page, owner := r.rezDisc()
	pages := "/owner/scoreboard/" + page
	r.post(owner, pages+"/seasons", "period", "weekly", "zone", "UTC")
	r.post(owner, pages+"/sending/schedule", "period", "each season")
	r.post(owner, pages+"/sending/webhook", "webhook", hook.URL)
	r.post(owner, pages+"/sending/address", "email", "ada@mail.test")
	r.post(visitor{}, "/scoreboard/"+page+"/mail", "token", r.find(`token=(\w+)`, work()), "accept", "yes")
	r.hear(disc, boWins)
	r.clock = r.clock.AddDate(0, 0, 7)

	if mails := work(); len(r.mails)+len(other.mails) != 2 || !strings.Contains(mails, "Bo Lund,2,") {
		t.Errorf("want one request to confirm and one report: %s", mails)
	}
	if posts.Load() != 3 {
		t.Errorf("%d posts, for a greeting, a result and a season", posts.Load())
	}
	if lists := r.visit(visitor{}, "GET", "/scoreboard/"+page).text; strings.Count(lists, "scores.csv?season=") != 1 {
		t.Errorf("want one past season: %s", lists)
	}
}
