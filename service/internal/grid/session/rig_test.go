package session_test

import (
	"context"
	"crypto/rand"
	"fmt"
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

// tally is a kind whose state gains a mark for each alarm, and which says its state.
type tally struct {
	mu     sync.Mutex
	last   session.Call
	during func(*session.Call) (func(*store.Tx) error, error)
}

func (k *tally) Answer(_ context.Context, call *session.Call) (func(*store.Tx) error, error) {
	for _, event := range call.Events {
		if _, ok := event.(protocol.Wake); ok {
			call.State = append(call.State, 'I')
		}
	}
	call.Reply.Say(text.Plain(string(call.State)))
	k.mu.Lock()
	k.last = *call
	k.mu.Unlock()
	if k.during != nil {
		return k.during(call)
	}
	return nil, nil
}

// InPlay holds from the first alarm on.
func (k *tally) InPlay(state []byte, _ any) bool { return len(state) > 0 }

type rig struct {
	*testing.T
	db          *store.DB
	records     *records.Records
	kind        *tally
	caller      session.Caller
	pollTimeout time.Duration
}

// each runs a test on every database that is at hand.
func each(t *testing.T, test func(*rig)) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		test(&rig{T: t, db: db, records: instance(db), kind: &tally{}, pollTimeout: time.Minute,
			caller: session.Caller{Venue: storetest.Venue(t, db, "Club"), ObjectKey: "first", Owner: "ada"}})
	})
}

var calls atomic.Int64

// now moves on a second at each request, as objects are not rezzed all at once.
func now() time.Time { return time.Now().Add(time.Duration(calls.Add(1)) * time.Second) }

func instance(db *store.DB) *records.Records {
	return records.New(db, time.Now)
}

// as is the same service, called by another object.
func (r *rig) as(objectKey string) *rig {
	other := *r
	other.caller.ObjectKey = objectKey
	return &other
}

// try sends a request whose head is "connection|number|part|away".
func (r *rig) try(head string, lines ...string) (string, error) {
	req, err := protocol.Parse(fmt.Sprintf("glowgammon|1|key|%s\n%s", head, strings.Join(lines, "\n")))
	if err != nil {
		return "", err
	}
	config := session.Config{Now: now, Random: rand.Reader, PollTimeout: r.pollTimeout, Cached: 8, Limits: session.DefaultLimits}
	part, err := session.NewConversation(r.db, r.records, config, records.Board, r.kind).Respond(r.Context(), &r.caller, &req)
	return string(part), err
}

// want sends a request, and checks how its reply ends.
func (r *rig) want(ending, head string, lines ...string) {
	r.Helper()
	if part, err := r.try(head, lines...); err != nil || !strings.HasSuffix(part, ending+"\nend\n") {
		r.Errorf("%s %q: got %.80q, %v; want %q", head, lines, part, err, ending)
	}
}

// mark adds to the state from outside the conversation.
func mark(record *store.Object) (func(*store.Tx) error, error) {
	record.State = append(record.State, 'w')
	return nil, nil
}
