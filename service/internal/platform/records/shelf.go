package records

import (
	"context"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Silent lists the records of a kind that have not changed for so long, but are not yet due for the shelf.
func (r *Records) Silent(ctx context.Context, kind string, quiet time.Duration) (ids []string, err error) {
	now := r.now()
	err = r.db.Read(ctx, func(tx *store.Tx) error {
		ids, err = tx.ObjectsChangedBetween(kind, now.Add(-InUse), now.Add(-quiet))
		return err
	})
	return ids, err
}

// Shelve ends the conversations with objects that are no longer in use, and keeps of their states
// only what keep returns. No such record is deleted, since a copy of its object may lie in an
// inventory for years; one that speaks again is given a new connection and a whole scene.
func (r *Records) Shelve(ctx context.Context, kind string, keep func(state []byte) ([]byte, error)) error {
	before := r.now().Add(-InUse)
	var ids []string
	err := r.db.Read(ctx, func(tx *store.Tx) (err error) {
		ids, err = tx.ConnectedObjects(kind, before)
		return err
	})
	for _, id := range ids {
		err = errors.Join(err, r.db.Write(ctx, func(tx *store.Tx) error {
			record, err := tx.Object(id)
			if err != nil || record.ChangedAt >= before.Unix() {
				return err
			}
			if record.State, err = keep(record.State); err != nil {
				return err
			}
			record.Version++
			record.Conversation = store.Conversation{Connection: record.Connection + 1, Away: record.Away}
			return Save(tx, record)
		}))
	}
	return err
}
