package object_test

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/store/storetest"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

func (r *rig) addTable() object.Record {
	table := object.Record{ID: "table", VenueID: r.caller.Venue, Kind: "table", Version: 1}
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
				if _, err := instance(r.db).Update(r.Context(), table.ID, mark); err != nil {
					r.Error(err)
				}
			})
		}
		updates.Wait()
		got, err := r.records.Update(r.Context(), table.ID, func(*object.Record) (func(*store.Tx) error, error) { return nil, object.Unchanged })
		if err != nil || len(got.State) != 10 || got.Version != table.Version+10 {
			r.Errorf("state %q at version %d, %v", got.State, got.Version, err)
		}
	})
}

func TestPollIsHeldUntilSomeoneElseChangesTheRecord(t *testing.T) {
	each(t, func(r *rig) {
		r.want("say|", "1|1|0|0")
		id := r.kind.last.ID
		for _, step := range []struct {
			click, next string
			changer     *object.Records
		}{{"1|2|0|0", "1|3|0|0", r.records}, {"1|4|0|0", "1|5|0|0", instance(r.db)}} {
			answered := make(chan struct{})
			go func() {
				defer close(answered)
				r.want("changed", "1|1|-1|0")
			}()
			r.want("", step.click)
			select {
			case <-answered:
				r.Fatal("the board's own click ended the poll")
			case <-time.After(50 * time.Millisecond):
			}
			if _, err := step.changer.Update(r.Context(), id, mark); err != nil {
				r.Fatal(err)
			}
			<-answered
			r.want("w", step.next)
		}
		r.records = object.NewRecords(r.db, object.Config{Now: time.Now, Chance: rand.Reader})
		if page, err := r.try("1|5|-1|0"); page != "end\n" {
			r.Errorf("a poll that is not held gave %q, %v", page, err)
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
		if _, err := r.records.Wait(r.Context(), "none", 0); !errors.Is(err, store.ErrNotFound) {
			r.Errorf("with no record: %v", err)
		}
	})
}

func TestFullVenueRefusesNewObjectsButNotThoseThatMove(t *testing.T) {
	db := storetest.Open(t)
	r := &rig{T: t, db: db, records: instance(db), kind: &tally{},
		caller: object.Caller{Venue: storetest.Venue(t, db, "Club"), ObjectKey: "first", Owner: "ada"}}
	first := r.born("|0|0", "I", object.New, "")
	err := db.Write(t.Context(), func(tx *store.Tx) (err error) {
		for n := 1; n < 10_000 && err == nil; n++ {
			id := strconv.Itoa(n)
			err = tx.AddObject(store.Object{ID: id, ObjectKey: id, VenueID: r.caller.Venue, Kind: object.Board, ChangedAt: time.Now().Unix()})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.as("one more").try("1|1|0|0")
	if refusal, ok := errors.AsType[*wire.Refusal](err); !ok || refusal.Status != http.StatusForbidden {
		t.Errorf("one more board got %v", err)
	}
	r.as("rezzed again").born(first+"|0|0", "II", object.Moved, first)
}
