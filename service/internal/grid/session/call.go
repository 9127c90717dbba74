// Package session numbers the requests of boards and discs, so that each takes effect once although it may
// arrive twice or late. It also finds an object's record. What the request means is left to the object's
// Kind.
package session

import (
	"context"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/bulletin"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// A Kind decides what one kind of object does.
type Kind interface {
	// Answer reads call.Events, rewrites call.State and adds to call.Reply. It
	// runs outside any transaction, so it may think, and must change nothing
	// else: if the record changed meanwhile, it runs again on a new Call.
	//
	// commit may be nil. It runs in the transaction that stores the call, and
	// may still change State and Reply. After an error from either, nothing is
	// stored; a refusal is shown to the owner as it stands.
	Answer(ctx context.Context, call *Call) (commit func(*store.Tx) error, err error)
	// InPlay reports whether a game is in progress, given a Call's State and Decoded. Under overload,
	// only such objects are answered.
	InPlay(state []byte, decoded any) bool
}

// Caller is the object that sent a request, once its key has been checked.
type Caller struct {
	Venue       int64
	Pass        access.Pass
	ObjectKey   string
	Owner       string
	Name        string // the object's
	Region      string
	Coordinates string
	Origin      string // where links to the service begin
	Notice      bulletin.Notice
}

// Birth says how a record came to be. It is set on the record's first Call only.
type Birth int

const (
	// New has no state: a new object, or one that changed owner or venue.
	New Birth = iota + 1
	// Moved has the state of Call.From, whose object got a new key, and takes over its page.
	Moved
	// Copied has the state of Call.From, which carries on and keeps its page.
	Copied
)

// Call is one request that is to take effect, exactly once.
type Call struct {
	Caller
	ID  string // the record's; it travels with copies of the object, so it is no secret
	Now time.Time

	// Fresh marks a new connection. The scripts have forgotten everything, and
	// the prims may show anything: send the whole scene, its number, the alarm,
	// the watch, the poll and any announcement not yet confirmed.
	Fresh     bool
	Inventory []string // names of the textures and sounds that it or its box has; only when Fresh

	Birth Birth
	From  string // the record that a Moved or Copied one was forked from
	// FormerKey is that record's object key.
	FormerKey string
	// Restored marks a From that is only a forebear: the record that the object names was made after
	// the backup that is now in use, so the object has had a life that From knows nothing of.
	Restored bool
	// Rerezzed marks a Moved one in the region where the old key last spoke, and is now missed.
	// In another region, a move cannot be told from a copy.
	Rerezzed bool
	// Heir is the id of a record that was taken to be this object, moved, and was given its page. It is
	// set when this object calls again after all, which shows that the other is a copy.
	Heir string

	Worn        bool
	AttachPoint int
	Near        bool          // an event shows that somebody is near
	Outage      time.Duration // how long the service was out of reach since the last Call
	Seed        string        // the object's own random text, for the dice seed

	Events []protocol.Event
	State  []byte // the kind's own; nil when New
	// Decoded is what the kind left here last time, which then stands in for State, or nil if that
	// has been forgotten.
	Decoded any
	// Encode may be set by a kind that leaves Decoded, in place of rewriting State. It appends the new
	// state to room, later, together with those of other objects.
	Encode func(room []byte) ([]byte, error)
	Reply  *protocol.Reply
}
