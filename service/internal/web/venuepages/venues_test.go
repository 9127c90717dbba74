package venuepages_test

import (
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/web/webtest"
)

func TestAnOldPageDoesNotOpenAVenueToGuestsAgain(t *testing.T) {
	s := webtest.Open(t)
	owner, venue := s.Owner(), s.VenuePage()
	if strings.Contains(s.Stranger().Get(200, "/").HTML, venue) {
		t.Error("the front page lists a venue unasked")
	}
	old, play := owner.Get(200, venue).Form(venue), owner.Get(200, venue).Form("/tables")
	owner.Send(200, owner.Get(200, venue).Form(venue).With("guests", "")).Want("Saved.")
	owner.Send(200, old.With("listed", "on"))
	s.Stranger().Get(200, "/").Want(venue)
	s.Stranger().Send(403, play).Want("no games on the web")
}

func TestReplacingTheLinkTwiceLeadsToTheSameNewOne(t *testing.T) {
	s := webtest.Open(t)
	owner, venue := s.Owner(), s.VenuePage()
	relink := owner.Get(200, venue).Form(venue).With("relink", "yes")
	if first, again := owner.Send(200, relink), owner.Send(200, relink).Want("a new link"); first.Path != again.Path {
		t.Errorf("%s, then %s", first.Path, again.Path)
	}
	owner.Get(404, venue)
}

func TestANewGuestWhoMissesTheFirstAnswerStillGetsTheirSeat(t *testing.T) {
	s := webtest.Open(t)
	guest, venue := s.Stranger(), s.VenuePage()
	play := guest.Get(200, venue).Form("/tables")
	guest.Send(422, play.With("length", "4")).Want("no match of that length")
	guest = s.Stranger()
	if lost, again := s.Stranger().Send(200, play), guest.Send(200, play); lost.Path != again.Path {
		t.Errorf("two tables: %s and %s", lost.Path, again.Path)
	}
	guest.Get(200, venue).Want("Your games")
}

func TestStartingAgainLeavesOneTableUntilItsGameHasBegun(t *testing.T) {
	s := webtest.Open(t)
	bo, venue := s.Stranger(), s.VenuePage()
	bo.MyPage()
	play := func(choices ...string) string {
		return bo.Send(200, bo.Get(200, venue).Form("/tables").With("level", "random").With(choices...)).Path
	}
	wantTables := func(want int) {
		t.Helper()
		if all, err := s.Tables.WebTables(t.Context(), s.Venue); len(all) != want {
			t.Errorf("%d tables, want %d: %v", len(all), want, err)
		}
	}
	var taps sync.WaitGroup
	for range 4 {
		taps.Go(func() { play() })
	}
	taps.Wait()
	wantTables(1)
	if first, again := play(), play(); first != again {
		t.Errorf("%s, then %s", first, again)
	}
	match := play("length", "3")
	wantTables(1)

	at, err := s.Tables.See(t.Context(), path.Base(match))
	s.Must(err)
	s.Must(s.Tables.Change(t.Context(), at.Record.ID, "", func(state *tables.State) error {
		state.Table.MatchID = "an earlier game's"
		return nil
	}))
	if play("length", "3") == match {
		t.Error("a match that has begun stands in for a new one")
	}
	wantTables(2)
	play("opponent", "friend")
	play("opponent", "friend") // for another friend
	wantTables(3)
}
