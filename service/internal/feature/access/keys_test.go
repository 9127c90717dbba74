package access

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func addKey(t *testing.T, keys *Keys, venue string) string {
	t.Helper()
	key, err := keys.Add(t.Context(), venue)
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func wantCheck(t *testing.T, keys *Keys, key, owner string, want error) int64 {
	t.Helper()
	venue, err := keys.Check(t.Context(), key, owner)
	if !errors.Is(err, want) || (err == nil) != (venue != 0) {
		t.Fatalf("Check(%q, %q) = %d, %v; want %v", key, owner, venue, err, want)
	}
	return venue
}

func TestAKeyOpensOneVenueForOneOwnerUntilRevoked(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		keys := NewKeys(db, time.Now, DefaultRate)
		first, second, other := addKey(t, keys, "Café Moss"), addKey(t, keys, " CAFÉ  moss "), addKey(t, keys, "Pier")

		wantCheck(t, keys, " ", "ada", ErrNoKey)
		wantCheck(t, keys, first+"x", "ada", ErrUnknownKey)
		wantCheck(t, keys, first[:keyIDLength], "ada", ErrUnknownKey)
		wantCheck(t, keys, first, "", ErrNoOwner)
		venue := wantCheck(t, keys, first, "ada", nil)
		wantCheck(t, keys, " "+strings.ToUpper(first)+"\r", "ada", nil)
		wantCheck(t, keys, first, "sam", ErrOtherOwner)
		if wantCheck(t, keys, second, "sam", nil) != venue || wantCheck(t, keys, other, "ada", nil) == venue {
			t.Error("keys are not grouped by their venue's name")
		}

		if err := keys.Revoke(t.Context(), first[:keyIDLength]); err != nil {
			t.Fatal(err)
		}
		wantCheck(t, keys, first, "ada", ErrRevokedKey)
		wantCheck(t, keys, second, "sam", nil)
		if err := keys.Revoke(t.Context(), "gg-nothing"); err == nil {
			t.Error("revoked a key that never was")
		}
	})
}

func TestOneOfManyOwnersWinsANewKey(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		keys := NewKeys(db, time.Now, DefaultRate)
		key := addKey(t, keys, "Pier")
		var admitted atomic.Int32
		var owners sync.WaitGroup
		for owner := range 12 {
			owners.Go(func() {
				if _, err := keys.Check(t.Context(), key, fmt.Sprint(owner)); err == nil {
					admitted.Add(1)
				}
			})
		}
		owners.Wait()
		if admitted.Load() != 1 {
			t.Errorf("%d owners were admitted", admitted.Load())
		}
	})
}

func TestEachKeyHasItsOwnRate(t *testing.T) {
	now := time.Unix(1000, 0)
	keys := NewKeys(storetest.Open(t), func() time.Time { return now }, 1)
	busy, quiet := addKey(t, keys, "Pier"), addKey(t, keys, "Pier")
	for range burstSeconds {
		wantCheck(t, keys, busy, "ada", nil)
	}
	wantCheck(t, keys, busy, "ada", ErrTooFast)
	wantCheck(t, keys, quiet, "ada", nil)
	now = now.Add(time.Second)
	wantCheck(t, keys, busy, "ada", nil)
}

func TestVenueNamesArePrintable(t *testing.T) {
	keys := NewKeys(storetest.Open(t), time.Now, DefaultRate)
	for _, name := range []string{"", " \t", "a\x1b[0m", "\xff", strings.Repeat("é", longestVenueName+1)} {
		if _, err := keys.Add(t.Context(), name); err == nil {
			t.Errorf("accepted the name %q", name)
		}
	}
}

func TestAnotherInstanceHearsOfARevokedKeyWithinASecond(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		now := time.Now()
		here, there := NewKeys(db, func() time.Time { return now }, DefaultRate), NewKeys(db, time.Now, DefaultRate)
		key := addKey(t, there, "Pier")
		for range 2 { // the first binds it, and the second remembers it
			wantCheck(t, here, key, "ada", nil)
		}
		if err := there.Revoke(t.Context(), key); err != nil {
			t.Fatal(err)
		}
		now = now.Add(time.Second)
		wantCheck(t, here, key, "ada", ErrRevokedKey)
	})
}
