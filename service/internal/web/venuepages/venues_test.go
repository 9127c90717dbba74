package venuepages_test

import (
	"strings"
	"testing"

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
