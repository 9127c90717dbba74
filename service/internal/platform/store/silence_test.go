package store_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
	"github.com/glowgammon/glowgammon/service/testdata/pgtest"
)

func TestASilentDatabaseIsRefusedAndRecovers(t *testing.T) {
	line := pgtest.Relay(t, pgtest.Empty(t))
	db := storetest.OpenAt(t, store.Config{Postgres: line.Address}.WithPatience(time.Second))
	storetest.Venue(t, db, "before")

	err := db.Write(t.Context(), func(tx *store.Tx) error {
		_, err := tx.EnsureVenue("lost", time.Now())
		line.Silence(true)
		return errors.Join(err, errors.New("undo it"))
	})
	if !errors.Is(err, store.ErrNotCommitted) {
		t.Errorf("a write during which the database fell silent: %v", err)
	}
	statements := []func(*store.Tx) error{
		func(tx *store.Tx) error { _, err := tx.Venues(); return err },
		func(tx *store.Tx) error { _, err := tx.Revocations(1); return err },
	}
	var callers sync.WaitGroup
	for n := range 40 { // more than there are connections
		callers.Go(func() {
			if err := db.Read(t.Context(), statements[n%2]); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("a read: %v", err)
			}
		})
		callers.Go(func() {
			if err := db.Write(t.Context(), statements[n%2]); !errors.Is(err, store.ErrNotCommitted) {
				t.Errorf("a write: %v", err)
			}
		})
	}
	if db.Ping(t.Context()) == nil {
		t.Error("the ping was answered")
	}
	callers.Wait()

	line.Silence(false)
	storetest.Venue(t, db, "later")
	if got := venueNames(t, db); !slices.Equal(got, []string{"before", "later"}) {
		t.Errorf("kept %q", got)
	}
}
