package session

import (
	"context"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// mostObjects is how many boards, and how many discs, a venue may have in use.
const mostObjects = 10_000

// birth is the record for an object key that is new to us, not yet stored.
type birth struct {
	record store.Object
	parent store.Object // zero unless forked
}

// newBirth forks the record that the object names, if it may, and says so in call.
func (c *Conversation) newBirth(ctx context.Context, call *Call, opening protocol.Opening) (*birth, error) {
	b := &birth{record: store.Object{
		ID: random.ID(c.config.Random), VenueID: call.Venue, Kind: c.name,
		ObjectKey: call.ObjectKey, Owner: call.Owner,
	}}
	parent, err := c.records.Get(ctx, opening.Record)
	if err != nil && !errors.Is(err, refusal.ErrNothingHere) {
		return nil, err
	}
	call.Birth = New
	if parent.VenueID == call.Venue && parent.Kind == c.name && parent.Owner == call.Owner {
		b.parent, b.record.State, b.record.AttachPoint = parent, parent.State, parent.AttachPoint
		call.Birth, call.From, call.FormerKey = Moved, parent.ID, parent.ObjectKey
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
		return records.ErrRaced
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
	if err := records.CheckCurrent(tx, b.parent); err != nil {
		return err
	}
	return tx.SetHeir(b.parent.ID, b.record.ID)
}

func (b *birth) checkRoom(tx *store.Tx, now time.Time) error {
	count, err := tx.CountObjects(b.record.VenueID, b.record.Kind, now.Add(-records.InUse))
	if err != nil || count < mostObjects {
		return err
	}
	if b.record.Kind == records.Board {
		return refusal.Forbidden.New("venue-full.board", "most", mostObjects)
	}
	return refusal.Forbidden.New("venue-full.scoreboard", "most", mostObjects)
}
