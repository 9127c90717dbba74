package session

import (
	"context"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/panics"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// effect is a request on its way through a batch: its kind answers it, and it is then stored.
type effect struct {
	*Call
	ctx       context.Context
	req       *protocol.Request
	record    *store.Object
	born      *birth // nil unless the record is new
	stateRoom []byte

	commit func(*store.Tx) error
	err    error
	// done is sent err, or else the outcome of the write.
	done chan<- error
}

func (c *Conversation) askKind(e *effect) {
	defer panics.Catch(&e.err)
	if e.err = e.ctx.Err(); e.err == nil {
		e.commit, e.err = c.kind.Answer(e.ctx, e.Call)
	}
}

func (c *Conversation) queueWrites(answered []*effect) {
	writes := make([]store.Queued, 0, len(answered))
	for _, e := range answered {
		e.encode()
		switch {
		case e.err != nil:
			e.done <- e.err
		case e.savesOnly():
			e.advance()
			writes = append(writes, store.Queued{Save: e.record, Done: e.done})
		default:
			writes = append(writes, store.Queued{Change: func(tx *store.Tx) error { return e.store(tx, c.name) }, Done: e.done})
		}
	}
	c.db.Queue(writes...)
}

func (e *effect) encode() {
	defer panics.Catch(&e.err)
	if e.err == nil && e.Encode != nil {
		e.State, e.err = e.Encode(e.stateRoom)
	}
}

// savesOnly reports whether store would do no more than advance the record and save it, as for most clicks.
func (e *effect) savesOnly() bool {
	return e.commit == nil && !e.redescribes() && !e.bringsNewArt() && !e.hasOldScripts()
}

func (e *effect) store(tx *store.Tx, kind string) error {
	if err := e.born.store(tx, e.Call); err != nil {
		return err
	}
	if err := records.CommitIfCurrent(tx, *e.record, e.commit); err != nil {
		return err
	}
	// The owner's lines come after the kind's, which knows the owner's language.
	if e.record.Lost && (e.born != nil || e.ownerClicks()) {
		e.Reply.OwnerSay(text.New(text.ID("record-lost", kind)))
	}
	if e.bringsNewArt() {
		e.Reply.OwnerSay(text.New("box-art.noted", "count", len(e.req.Art)))
	}
	if err := e.tellOfNewerScripts(tx); err != nil {
		return err
	}
	e.advance()
	if err := tx.SaveObject(*e.record); err != nil || !e.redescribes() {
		return err
	}
	return e.describe(tx)
}

// advance puts the new state, the request's number and the reply in the record.
func (e *effect) advance() {
	r := e.record
	r.Version++
	r.ChangedAt, r.State = e.Now.Unix(), e.State
	r.Conversation = store.Conversation{
		Told: r.Version, Connection: e.req.Connection, Number: e.req.Number,
		Digest: e.req.Digest, Away: int64(e.req.Away / time.Second), Reply: e.Reply.Bytes(),
	}
}

// redescribes reports whether describe may have anything to store. It has for every new record.
func (e *effect) redescribes() bool {
	r := e.record
	moved := r.Region != e.Region || r.AttachPoint == 0 && r.Coordinates != e.Coordinates
	return e.Fresh || r.Heir != "" || r.Lost || r.Name != e.Name || moved
}

func (e *effect) describe(tx *store.Tx) error {
	r := e.record
	r.Name, r.Region, r.Coordinates, r.AttachPoint, r.Heir = e.Name, e.Region, e.Coordinates, e.AttachPoint, ""
	r.Lost = r.Lost && !e.ownerClicks()
	return tx.DescribeObject(*r)
}

func (e *effect) bringsNewArt() bool {
	for name, id := range e.req.Art {
		if e.Pass.Maker != "" && e.Pass.Art[name] != id {
			return true
		}
	}
	return false
}

// ownerClicks shows that the owner is there to hear what is said to them.
func (e *effect) ownerClicks() bool {
	return slices.ContainsFunc(e.Events, func(event protocol.Event) bool {
		touch, ok := event.(protocol.Touch)
		return ok && touch.Avatar.Key == e.Owner
	})
}
