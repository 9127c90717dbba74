package session_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func TestPollIsHeldUntilSomeoneElseChangesTheRecord(t *testing.T) {
	each(t, func(r *rig) {
		r.want("say|", "1|1|0|0")
		id := r.kind.last.ID
		for _, step := range []struct {
			click, next string
			changer     *records.Records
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
		r.pollTimeout = 0
		if part, err := r.try("1|5|-1|0"); part != "end\n" {
			r.Errorf("a poll that is not held gave %q, %v", part, err)
		}
	})
}

func TestFullVenueRefusesNewObjectsButNotThoseThatMove(t *testing.T) {
	db := storetest.Open(t)
	r := &rig{T: t, db: db, records: instance(db), kind: &tally{},
		caller: session.Caller{Venue: storetest.Venue(t, db, "Club"), ObjectKey: "first", Owner: "ada"}}
	first := r.born("|0|0", "I", session.New, "")
	err := db.Write(t.Context(), func(tx *store.Tx) (err error) {
		for n := 1; n < 10_000 && err == nil; n++ {
			id := strconv.Itoa(n)
			err = tx.AddObject(store.Object{ID: id, ObjectKey: id, VenueID: r.caller.Venue, Kind: records.Board, ChangedAt: time.Now().Unix()})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.as("one more").try("1|1|0|0")
	if refused, ok := refusal.From(err); !ok || refused.Kind != refusal.Forbidden {
		t.Errorf("one more board got %v", err)
	}
	r.as("rezzed again").born(first+"|0|0", "II", session.Moved, first)
}
