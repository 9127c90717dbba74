package store_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/share"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func addBoard(t *testing.T, db *store.DB) {
	t.Helper()
	board := store.Object{ID: "board", VenueID: storetest.Venue(t, db, "Pier")}
	if err := db.Write(t.Context(), func(tx *store.Tx) error { return tx.AddObject(board) }); err != nil {
		t.Fatal(err)
	}
}

func TestQueuedWritesShareACommitAndEachHasItsOwnOutcome(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		addBoard(t, db)
		version := func(n int64, state string) *store.Object {
			return &store.Object{ID: "board", Version: n, State: []byte(state)}
		}
		refused, done, before := errors.New("refused"), make(chan error, 4), db.Commits()
		db.Queue(
			store.Queued{Save: version(1, "first"), Done: done},
			store.Queued{Save: version(1, "too late"), Done: done},
			store.Queued{Change: func(tx *store.Tx) error { return errors.Join(tx.SaveObject(*version(2, "undone")), refused) }, Done: done},
			store.Queued{Save: version(2, "last"), Done: done},
		)
		for n, want := range []error{nil, store.ErrRaced, refused, nil} {
			if err := <-done; !errors.Is(err, want) {
				t.Errorf("write %d gave %v, want %v", n+1, err, want)
			}
		}
		board, err := store.Get(t.Context(), db, func(tx *store.Tx) (store.Object, error) { return tx.Object("board") })
		if string(board.State) != "last" || err != nil || db.Commits() != before+1 {
			t.Errorf("stored %q in %d commits, %v", board.State, db.Commits()-before, err)
		}
	})
}

func TestAWriteThatIsGivenUpBeforeItsTurnIsNeverRun(t *testing.T) {
	db := storetest.Open(t)
	begun, goOn, done := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	db.Queue(store.Queued{Change: func(*store.Tx) error { close(begun); <-goOn; return nil }, Done: done})
	<-begun
	add := func(ctx context.Context, name string) error {
		return db.Write(share.Click(ctx), func(tx *store.Tx) error {
			_, err := tx.EnsureVenue(name, time.Now())
			return err
		})
	}
	impatient, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	if err := add(impatient, "given up"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	close(goOn)
	if err := errors.Join(<-done, add(t.Context(), "next")); err != nil || !slices.Equal(venueNames(t, db), []string{"next"}) {
		t.Errorf("kept %q, %v", venueNames(t, db), err)
	}
}

func TestAClosedDatabaseAnswersAQueuedWrite(t *testing.T) {
	db, done := storetest.Open(t), make(chan error, 1)
	db.Close()
	db.Queue(store.Queued{Save: &store.Object{}, Done: done})
	if err := <-done; !errors.Is(err, store.ErrNotCommitted) {
		t.Errorf("got %v", err)
	}
}
