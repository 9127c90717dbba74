package object_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/store/storetest"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// tally is a kind whose state gains a mark for each alarm, and which says its state.
type tally struct {
	mu     sync.Mutex
	last   object.Call
	during func(*object.Call) (func(*store.Tx) error, error)
}

func (k *tally) Answer(_ context.Context, call *object.Call) (func(*store.Tx) error, error) {
	for _, event := range call.Events {
		if _, ok := event.(wire.Wake); ok {
			call.State = append(call.State, 'I')
		}
	}
	call.Reply.Say(string(call.State))
	k.mu.Lock()
	k.last = *call
	k.mu.Unlock()
	if k.during != nil {
		return k.during(call)
	}
	return nil, nil
}

type rig struct {
	*testing.T
	db      *store.DB
	records *object.Records
	kind    *tally
	caller  object.Caller
}

// each runs a test on every database that is at hand.
func each(t *testing.T, test func(*rig)) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		test(&rig{T: t, db: db, records: instance(db), kind: &tally{},
			caller: object.Caller{Venue: storetest.Venue(t, db, "Club"), ObjectKey: "first", Owner: "ada"}})
	})
}

func instance(db *store.DB) *object.Records {
	return object.NewRecords(db, object.Config{Now: time.Now, Chance: rand.Reader, Hold: object.Hold})
}

// as is the same service, called by another object.
func (r *rig) as(objectKey string) *rig {
	other := *r
	other.caller.ObjectKey = objectKey
	return &other
}

// try sends a request whose head is "connection|number|part|away".
func (r *rig) try(head string, lines ...string) (string, error) {
	req, err := wire.Parse(fmt.Sprintf("glowgammon|1|key|%s\n%s", head, strings.Join(lines, "\n")))
	if err != nil {
		return "", err
	}
	page, err := r.records.Converse(object.Board, r.kind).Respond(r.Context(), r.caller, req)
	return string(page), err
}

// want sends a request, and checks how its reply ends.
func (r *rig) want(ending, head string, lines ...string) {
	r.Helper()
	if page, err := r.try(head, lines...); err != nil || !strings.HasSuffix(page, ending+"\nend\n") {
		r.Errorf("%s %q: got %.80q, %v; want %q", head, lines, page, err, ending)
	}
}

// mark adds to the state from outside the conversation.
func mark(record *object.Record) (func(*store.Tx) error, error) {
	record.State = append(record.State, 'w')
	return nil, nil
}
