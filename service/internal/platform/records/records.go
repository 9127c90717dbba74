// Package records keeps the versioned rows of boards, discs and web tables. A change is worked out
// outside any transaction, and stored only if its record's version is still the same.
package records

import (
	"context"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// The kinds of record. The first two are also the names of their scripts' routes.
const (
	Board      = "board"
	Scoreboard = "scoreboard"
	WebTable   = "table"
)

// InUse is how long an object counts after its last request: nothing tells us of one that is deleted.
const InUse = 30 * 24 * time.Hour

// Records reads and changes records. It is safe for concurrent use, also by several instances on one database.
type Records struct {
	db      *store.DB
	now     func() time.Time
	watches watches
}

// New returns the records in db.
func New(db *store.DB, now func() time.Time) *Records { return &Records{db: db, now: now} }

// Unchanged, returned by the function given to Update, ends it without storing anything.
//
//lint:ignore ST1012 it is an outcome, like io.EOF, and no failure
var Unchanged = errors.New("records: nothing to store")

// Again repeats try while it loses races. Each loss is another change's win,
// so the limit is met only by a fault.
func Again(try func() error) error {
	const limit = 100
	err := try()
	for n := 1; n < limit && errors.Is(err, store.ErrRaced); n++ {
		err = try()
	}
	return err
}

// Get returns a record, or refusal.ErrNothingHere. The caller checks its venue and kind.
func (r *Records) Get(ctx context.Context, id string) (record store.Object, err error) {
	err = r.db.Read(ctx, func(tx *store.Tx) error {
		record, err = tx.Object(id)
		return store.IfMissing(err, refusal.ErrNothingHere)
	})
	return record, err
}

// Update changes a record's State from outside the conversation, and returns
// the record as stored. change runs outside any transaction, and again if the record
// changed meanwhile; it may return Unchanged. Its commit, which may be nil, runs in the transaction.
func (r *Records) Update(ctx context.Context, id string, change func(*store.Object) (commit func(*store.Tx) error, err error)) (record store.Object, err error) {
	err = Again(func() error {
		if record, err = r.Get(ctx, id); err != nil {
			return err
		}
		commit, err := change(&record)
		if err != nil {
			return err
		}
		return r.db.Write(ctx, func(tx *store.Tx) error {
			if err := CommitIfCurrent(tx, record, commit); err != nil {
				return err
			}
			record.ChangedAt = r.now().Unix()
			record.Version++
			return tx.SaveObject(record)
		})
	})
	switch {
	case err == nil:
		r.Changed(id, record.Version)
	case errors.Is(err, Unchanged):
		err = nil
	}
	return record, err
}

// CommitIfCurrent runs commit, if there is one, unless the record has changed since it was read.
func CommitIfCurrent(tx *store.Tx, record store.Object, commit func(*store.Tx) error) error {
	if commit == nil {
		return nil
	}
	if err := CheckCurrent(tx, record); err != nil {
		return err
	}
	return commit(tx)
}

// CheckCurrent returns store.ErrRaced if the record has changed since it was read.
func CheckCurrent(tx *store.Tx, record store.Object) error {
	version, _, err := tx.ObjectVersions(record.ID)
	if errors.Is(err, store.ErrNotFound) || err == nil && version != record.Version {
		return store.ErrRaced
	}
	return err
}
