package object

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

const (
	// mostObjects is how many boards, and how many discs, a venue may have in use.
	mostObjects = 10_000
	// inUse is how long an object counts after its last request: nothing tells us of one that is deleted.
	inUse = 30 * 24 * time.Hour
)

// birth is the record for an object key that is new to us, not yet stored.
type birth struct {
	record Record
	parent Record // zero unless forked
}

// newBirth forks the record that the object names, if it may, and says so in call.
func (c *Conversation) newBirth(ctx context.Context, call *Call, opening wire.Opening) (*birth, error) {
	b := &birth{record: Record{
		ID: auth.NewID(c.records.config.Chance), VenueID: call.Venue, Kind: c.name,
		ObjectKey: call.ObjectKey, Owner: call.Owner,
	}}
	parent, err := c.records.Get(ctx, opening.Record)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	call.Birth = New
	if parent.VenueID == call.Venue && parent.Kind == c.name && parent.Owner == call.Owner {
		b.parent, b.record.State, b.record.AttachPoint = parent, parent.State, parent.AttachPoint
		call.Birth, call.From = Moved, parent.ID
		if opening.KeyInRegion || parent.Heir != "" {
			call.Birth = Copied
		}
		call.Rerezzed = call.Birth == Moved && call.Region != "" && call.Region == parent.Region
	}
	return b, nil
}

// store adds the record, if there is one to add, ahead of the kind's commit, whose rows may refer to it.
func (b *birth) store(tx *store.Tx, call *Call) error {
	if b == nil {
		return nil
	}
	_, err := tx.CallingObject(call.Venue, b.record.Kind, call.ObjectKey, call.Owner)
	if err == nil {
		return errRaced
	}
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	if call.Birth == Moved {
		err = b.inherit(tx)
	} else {
		err = b.checkRoom(tx, call.Now)
	}
	if err != nil {
		return err
	}
	return tx.AddObject(b.record)
}

func (b *birth) inherit(tx *store.Tx) error {
	if err := checkCurrent(tx, b.parent); err != nil {
		return err
	}
	return tx.SetHeir(b.parent.ID, b.record.ID)
}

func (b *birth) checkRoom(tx *store.Tx, now time.Time) error {
	count, err := tx.CountObjects(b.record.VenueID, b.record.Kind, now.Add(-inUse))
	if err != nil || count < mostObjects {
		return err
	}
	return &wire.Refusal{Status: http.StatusForbidden, Reason: fmt.Sprintf(
		"This venue has used %d %ss in the last 30 days, which is the limit. Ask the operator for a second venue.",
		mostObjects, b.record.Kind)}
}
