package records_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

type rig struct {
	*testing.T
	db      *store.DB
	records *records.Records
}

func each(t *testing.T, test func(*rig)) {
	storetest.Each(t, func(t *testing.T, db *store.DB) { test(&rig{t, db, records.New(db, time.Now)}) })
}

func mark(record *store.Object) (func(*store.Tx) error, error) {
	record.State = append(record.State, 'w')
	return nil, nil
}

func (r *rig) addTable() store.Object {
	table := store.Object{ID: "table", VenueID: storetest.Venue(r.T, r.db, "Club"), Kind: "table", Version: 1}
	if err := r.db.Write(r.Context(), func(tx *store.Tx) error { return tx.AddObject(table) }); err != nil {
		r.Fatal(err)
	}
	return table
}

func TestUpdatesThatRaceAreAllKept(t *testing.T) {
	each(t, func(r *rig) {
		table := r.addTable()
		var updates sync.WaitGroup
		for range 10 {
			updates.Go(func() {
				if _, err := records.New(r.db, time.Now).Update(r.Context(), table.ID, mark); err != nil {
					r.Error(err)
				}
			})
		}
		updates.Wait()
		got, err := r.records.Update(r.Context(), table.ID, func(*store.Object) (func(*store.Tx) error, error) { return nil, records.Unchanged })
		if err != nil || len(got.State) != 10 || got.Version != table.Version+10 {
			r.Errorf("state %q at version %d, %v", got.State, got.Version, err)
		}
	})
}

func TestWaitEnds(t *testing.T) {
	each(t, func(r *rig) {
		table := r.addTable()
		if version, err := r.records.Wait(r.Context(), table.ID, 0); version != table.Version || err != nil {
			r.Errorf("for an older version: %d, %v", version, err)
		}
		ctx, cancel := context.WithTimeout(r.Context(), time.Millisecond)
		defer cancel()
		if _, err := r.records.Wait(ctx, table.ID, table.Version); !errors.Is(err, context.DeadlineExceeded) {
			r.Errorf("with no change: %v", err)
		}
		if _, err := r.records.Wait(r.Context(), "none", 0); !errors.Is(err, refusal.ErrNothingHere) {
			r.Errorf("with no record: %v", err)
		}
	})
}
