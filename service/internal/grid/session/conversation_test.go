package session_test

import (
	"errors"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

const alarm = "wake|0"

func TestEveryRequestTakesEffectOnce(t *testing.T) {
	each(t, func(r *rig) {
		r.want("connect|1", "0|0|0|0")
		r.want("connect|1", "4|9|0|0", alarm)
		r.want("say|I", "1|1|0|0", alarm)
		r.want("say|II", "1|2|0|0", alarm)
		r.want("say|II", "1|2|0|5", alarm)           // a repeat
		r.want("connect|2", "1|1|0|0", alarm)        // an older number
		r.want("connect|2", "1|2|0|0", alarm, alarm) // the same with another body
		r.want("connect|2", "1|4|0|0", alarm)        // a gap
		r.want("connect|2", "0|0|0|0")               // a late copy of the first
		r.want("say|III", "1|3|0|0", alarm)          // none of which harmed the connection
		if r.kind.last.Fresh {
			r.Error("request 3 was called fresh")
		}
		r.want("say|III", "2|1|0|0", "open||0|0", "item|gg-atlas")
		if call := r.kind.last; !call.Fresh || call.Birth != 0 || len(call.Inventory) != 1 {
			r.Errorf("a new connection gave %+v", call)
		}
		r.want("connect|3", "1|4|0|0", alarm)
	})
}

func TestRepeatsThatRaceCommitOnce(t *testing.T) {
	each(t, func(r *rig) {
		var commits atomic.Int32
		r.kind.during = func(*session.Call) (func(*store.Tx) error, error) {
			return func(*store.Tx) error { commits.Add(1); return nil }, nil
		}
		for i, head := range []string{"1|1|0|0", "1|2|0|0"} {
			var copies sync.WaitGroup
			for range 8 {
				copies.Go(func() { r.want("say|"+strings.Repeat("I", i+1), head, alarm) })
			}
			copies.Wait()
		}
		if commits.Load() != 2 {
			r.Errorf("%d commits, want 2", commits.Load())
		}
	})
}

func TestChangeWhileThinkingIsNotLost(t *testing.T) {
	each(t, func(r *rig) {
		r.want("say|I", "1|1|0|0", alarm)
		r.kind.during = func(call *session.Call) (func(*store.Tx) error, error) {
			r.kind.during = nil
			_, err := r.records.Update(r.Context(), call.ID, mark)
			return nil, err
		}
		r.want("say|IwI", "1|2|0|0", alarm)
	})
}

func TestFailedCommitStoresNothingAndAGoodOneMayAddToTheReply(t *testing.T) {
	each(t, func(r *rig) {
		failure := errors.New("no")
		r.kind.during = func(call *session.Call) (func(*store.Tx) error, error) {
			return func(*store.Tx) error { call.Reply.Say(text.Plain("stored")); return failure }, nil
		}
		if _, err := r.try("1|1|0|0", alarm); !errors.Is(err, failure) {
			r.Errorf("got %v", err)
		}
		r.want("connect|1", "0|0|0|0")
		failure = nil
		r.want("say|I\nsay|stored", "1|1|0|0", alarm)
	})
}

func TestLongReplyIsContinuedFromTheStore(t *testing.T) {
	each(t, func(r *rig) {
		r.kind.during = func(call *session.Call) (func(*store.Tx) error, error) {
			for range 5 {
				call.Reply.Say(text.Plain(strings.Repeat("x", 1000)))
			}
			call.Reply.Say(text.Plain("last"))
			return nil, nil
		}
		if part, _ := r.try("1|1|0|0"); !strings.HasSuffix(part, "\nmore\n") {
			r.Errorf("the first part has %d bytes and no more", len(part))
		}
		r.records = instance(r.db)
		r.want("say|last", "1|1|1|0")
		r.want("connect|2", "1|2|1|0")
	})
}

func TestOutageIsToldOnce(t *testing.T) {
	each(t, func(r *rig) {
		for _, step := range []struct {
			head    string
			seconds time.Duration
		}{
			{"1|1|0|0", 0},
			{"1|1|0|60", 0}, // the reply was lost, so the next request brings word
			{"1|2|0|60", 60},
			{"1|3|0|60", 0},
			{"2|1|0|90", 30},
			{"3|1|0|5", 5}, // after a reset
		} {
			r.want("say|", step.head)
			if got := r.kind.last.Outage; got != step.seconds*time.Second {
				r.Errorf("%s: outage %v, want %d s", step.head, got, step.seconds)
			}
		}
	})
}

// born opens a new object's first connection, and checks how its record came to be.
func (r *rig) born(opening, state string, birth session.Birth, from string) string {
	r.Helper()
	r.want("say|"+state, "1|1|0|0", "open|"+opening, alarm)
	if call := r.kind.last; call.Birth != birth || call.From != from || call.ID == from {
		r.Errorf("%s: birth %d from %q, want %d from %q", opening, call.Birth, call.From, birth, from)
	}
	return r.kind.last.ID
}

func TestAnObjectOutlivesItsKey(t *testing.T) {
	each(t, func(r *rig) {
		first := r.born("|0|0", "I", session.New, "")
		r.as("beside it").born(first+"|1|0", "II", session.Copied, first)
		heir := r.as("rezzed again").born(first+"|0|0", "II", session.Moved, first)
		r.as("and again").born(first+"|0|0", "II", session.Copied, first)
		var list []store.Object
		err := r.db.Read(r.Context(), func(tx *store.Tx) (err error) {
			list, err = tx.Objects(r.caller.Venue, records.Board, 10)
			return err
		})
		if len(list) != 3 {
			r.Errorf("%d records listed (%v), want all but the first", len(list), err)
		}

		r.want("say|I", "1|2|0|0")
		if r.kind.last.Heir != heir {
			r.Errorf("the first spoke again, with heir %q, want %q", r.kind.last.Heir, heir)
		}
		r.want("say|I", "1|3|0|0")
		if r.kind.last.Heir != "" {
			r.Error("its return was told twice")
		}
	})
}

func TestAnotherOwnerOrVenueStartsEmpty(t *testing.T) {
	each(t, func(r *rig) {
		first := r.born("|0|0", "I", session.New, "")
		sold, abroad := r.as("first"), r.as("first")
		sold.caller.Owner, abroad.caller.Venue = "bob", storetest.Venue(r.T, r.db, "Other")
		sold.born(first+"|0|0", "I", session.New, "")
		abroad.born(first+"|0|0", "I", session.New, "")
		r.want("say|II", "1|2|0|0", alarm)
	})
}

func TestWearingIsWorkedOutBetweenConnections(t *testing.T) {
	each(t, func(r *rig) {
		check := func(r *rig, head, opening string, worn bool, events ...protocol.Event) {
			r.Helper()
			r.want("say|", head, opening)
			if call := r.kind.last; call.Worn != worn || len(events)+len(call.Events) > 0 && !reflect.DeepEqual(call.Events, events) {
				r.Errorf("%s: worn %v with %#v", head, call.Worn, call.Events)
			}
		}
		check(r, "1|1|0|0", "open||0|0", false)
		check(r, "2|1|0|0", "open||0|40", true, protocol.Worn{})
		check(r, "2|2|0|0", "", true)
		check(r, "3|1|0|0", "open||0|40", true)
		again := r.as("worn again")
		check(again, "1|1|0|0", "open|"+r.kind.last.ID+"|0|40", true, protocol.Detached{}, protocol.Worn{})
		check(again, "2|1|0|0", "open||0|0", false, protocol.Detached{})
	})
}
