package session

import (
	"context"
	"errors"
	"math"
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

// newBirth forks the record that the object descends from, if it may, and says so in call.
func (c *Conversation) newBirth(ctx context.Context, call *Call, opening protocol.Opening) (*birth, error) {
	b := &birth{record: store.Object{
		ID: random.ID(c.config.Random), VenueID: call.Venue, Kind: c.name,
		ObjectKey: call.ObjectKey, Owner: call.Owner,
	}}
	call.Birth, b.record.Lineage = New, newLine(b.record.ID, call.Now, nil)
	return b, c.db.Read(ctx, func(tx *store.Tx) error { return b.descend(tx, call, opening) })
}

func (b *birth) descend(tx *store.Tx, call *Call, opening protocol.Opening) error {
	id, claimed := readPedigree(opening.Record)
	if id == "" {
		return nil
	}
	parent, err := tx.Object(id)
	copied := false
	if errors.Is(err, store.ErrNotFound) {
		parent, copied, err = b.forebear(tx, claimed)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		// The claim is kept, in case a later backup is restored after all.
		b.record.Lost, b.record.Lineage = true, newLine(b.record.ID, call.Now, claimed)
		return nil
	case err != nil || parent.VenueID != call.Venue || parent.Kind != b.record.Kind || parent.Owner != call.Owner:
		return err
	}
	b.parent, b.record.State, b.record.AttachPoint = parent, parent.State, parent.AttachPoint
	call.From, call.FormerKey, call.Restored = parent.ID, parent.ObjectKey, parent.ID != id
	if copied || opening.KeyInRegion || parent.Heir != "" {
		call.Birth, b.record.Lineage = Copied, branch(b.record.ID, call.Now, parent, true)
		return nil
	}
	// KeyInRegion says nothing of a more distant forebear's object.
	call.Birth, call.Rerezzed = Moved, !call.Restored && call.Region != "" && call.Region == parent.Region
	last, err := b.latest(tx, forebear{line: parent.Line, born: math.MaxInt64})
	if last.ID == parent.ID {
		b.record.Lineage = parent.Lineage
		b.record.Born = max(call.Now.Unix(), parent.Born+1)
	} else {
		b.record.Lineage = branch(b.record.ID, call.Now, parent, false)
	}
	return store.IfMissing(err, nil)
}

// forebear finds the nearest of those claimed that the database has, and whether a copy was made
// between it and the object.
func (b *birth) forebear(tx *store.Tx, claimed []forebear) (found store.Object, copied bool, err error) {
	for _, f := range claimed {
		copied = copied || f.copied
		if found, err = b.latest(tx, f); !errors.Is(err, store.ErrNotFound) {
			return found, copied, err
		}
	}
	return found, false, store.ErrNotFound
}

func (b *birth) latest(tx *store.Tx, f forebear) (store.Object, error) {
	return tx.LatestOfLine(b.record.VenueID, b.record.Kind, b.record.Owner, f.line, f.born)
}

// store adds the record, if there is one to add, ahead of the kind's commit, whose rows may refer to it.
func (b *birth) store(tx *store.Tx, call *Call) error {
	if b == nil {
		return nil
	}
	_, err := tx.CallingObject(call.Venue, b.record.Kind, call.ObjectKey, call.Owner)
	if err == nil {
		return store.ErrRaced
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
