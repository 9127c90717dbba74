package outsidebots

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/safehttp"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func TestRegister(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		ctx, r := t.Context(), New(db, safehttp.New(true), time.Now, rand.Reader)
		hall, other := storetest.Venue(t, db, "hall"), storetest.Venue(t, db, "other")
		save := func(name, address string) Bot {
			t.Helper()
			saved, err := r.Save(ctx, hall, name, address)
			if err != nil {
				t.Fatal(err)
			}
			return saved
		}
		rover := save("  Red   Rover Bot ", serve(t, answering("rubbish")))
		if _, err := r.Play(ctx, hall, rover.ID, opening()); err == nil || rover.Name != "Red Rover" {
			t.Errorf("%q played rubbish: %v", rover.Name, err)
		}
		if bots, _ := r.List(ctx, hall); !strings.Contains(bots[0].Miss, "not JSON") {
			t.Errorf("the owner is told %q", bots[0].Miss)
		}

		good := serve(t, answering(`{"index": 0}`))
		save("RED ROVER", good)
		if err := r.Remove(ctx, other, rover.ID); err != nil {
			t.Fatal(err)
		}
		if _, err := r.Play(ctx, hall, rover.ID, opening()); err != nil {
			t.Errorf("at its new address: %v", err)
		}
		if _, err := r.Play(ctx, other, rover.ID, opening()); err == nil {
			t.Error("it played at another venue")
		}

		refused := func(want, name, address string) {
			t.Helper()
			_, err := r.Save(ctx, hall, name, address)
			if refused, ok := refusal.From(err); !ok || !strings.Contains(refused.Error(), want) {
				t.Errorf("%q at %q: %v, want %q", name, address, err, want)
			}
		}
		refused("Give", " ", good)
		refused("fit on a button", strings.Repeat("ж", 12), good)
		refused("may have letters", "[x|y]", good)
		refused("already has", "master bot", good)
		refused("already has", "back", good)
		refused("web address", "Fido", "fido")
		for n := range mostBots - 1 {
			save(fmt.Sprint("Fido ", n), good)
		}
		refused("Remove one", "Rex", good)

		r = New(db, safehttp.New(false), time.Now, rand.Reader)
		refused("private", "Red Rover", good)
		if _, err := r.Play(ctx, hall, rover.ID, opening()); err == nil || !strings.Contains(err.Error(), "private") {
			t.Errorf("once loopback is no longer allowed: %v", err)
		}
	})
}
