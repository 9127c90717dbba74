package venues

import (
	"crypto/rand"
	"errors"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func TestAPageIsUnlistedAtFirstAndKeepsItsSettingsUnderANewLink(t *testing.T) {
	ctx, db := t.Context(), storetest.Open(t)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	vs, id := New(db, rand.Reader), storetest.Venue(t, db, "Pier")
	if none, err := vs.ByID(ctx, id); none != (Venue{}) || err != nil {
		t.Errorf("before an owner asks: %+v, %v", none, err)
	}
	pageID, err := vs.EnsurePage(ctx, id)
	must(err)
	if again, _ := vs.EnsurePage(ctx, id); again != pageID {
		t.Errorf("a second page, %q", again)
	}
	if listed, err := vs.Listed(ctx); len(listed) > 0 || err != nil {
		t.Errorf("listed unasked: %+v, %v", listed, err)
	}

	must(vs.Configure(ctx, pageID, func(s *Settings) { s.Listed = true }))
	fresh, err := vs.Relink(ctx, pageID)
	must(err)
	if _, err := vs.ByPage(ctx, pageID); !errors.Is(err, refusal.ErrNothingHere) {
		t.Errorf("the old link gives %v", err)
	}
	want := Venue{id, fresh, "Pier", Settings{Listed: true, Guests: true}}
	if listed, err := vs.Listed(ctx); len(listed) != 1 || listed[0] != want {
		t.Errorf("listed: %+v, %v", listed, err)
	}
}
