package records

import (
	"context"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Silent lists the records of a kind that have not changed for so long, but are not yet due for the shelf.
func (r *Records) Silent(ctx context.Context, kind string, quiet time.Duration) ([]string, error) {
	now := r.now()
	return store.Get(ctx, r.db, func(tx *store.Tx) ([]string, error) {
		return tx.ObjectsChangedBetween(kind, now.Add(-InUse), now.Add(-quiet))
	})
}

// Shelve ends the conversations with objects that are no longer in use, and keeps of their states
// only what keep returns. No such record is deleted, since a copy of its object may lie in an
// inventory for years; one that speaks again is given a new connection and a whole scene.
func (r *Records) Shelve(ctx context.Context, kind string, keep func(state []byte) ([]byte, error)) error {
	before := r.now().Add(-InUse)
	ids, err := store.Get(ctx, r.db, func(tx *store.Tx) ([]string, error) { return tx.ConnectedObjects(kind, before) })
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
			return tx.SaveObject(record)
		}))
	}
	return err
}
