package object

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/store"
)

// Record is what is stored of one object, or of a table with no object behind it.
type Record = store.Object

// Config is what Records needs from the service.
type Config struct {
	Now    func() time.Time
	Chance io.Reader
	Hold   time.Duration // the longest that a poll is held, in real time
	// Forgetful reads every record afresh, so that a simulated region proves what is stored.
	Forgetful bool
}

// Hold is the usual Config.Hold, well within either grid's timeout.
const Hold = 20 * time.Second

// Records reads and changes records. It is safe for concurrent use, also by
// several instances on one database.
type Records struct {
	db      *store.DB
	config  Config
	watches watches
}

// NewRecords returns the records in db.
func NewRecords(db *store.DB, config Config) *Records {
	return &Records{db: db, config: config}
}

// Unchanged, returned by the function given to Update, ends it without storing anything.
//
//lint:ignore ST1012 it is an outcome, like io.EOF, and no failure
var Unchanged = errors.New("object: nothing to store")

// errRaced means that the record changed between reading and storing it.
var errRaced = errors.New("object: the record keeps changing")

// again repeats try while it loses races. Each loss is another change's win,
// so the limit is met only by a fault.
func again(try func() error) error {
	const limit = 100
	err := try()
	for n := 1; n < limit && errors.Is(err, errRaced); n++ {
		err = try()
	}
	return err
}

// Get returns a record, or store.ErrNotFound. The caller checks its venue and kind.
func (r *Records) Get(ctx context.Context, id string) (record Record, err error) {
	err = r.db.Read(ctx, func(tx *store.Tx) error {
		record, err = tx.Object(id)
		return err
	})
	return record, err
}

// Update changes a record's State from outside the conversation, and returns
// the record as stored. change and its commit follow the rules of Kind.Answer;
// change may also return Unchanged.
func (r *Records) Update(ctx context.Context, id string, change func(*Record) (commit func(*store.Tx) error, err error)) (record Record, err error) {
	err = again(func() error {
		if record, err = r.Get(ctx, id); err != nil {
			return err
		}
		commit, err := change(&record)
		if err != nil {
			return err
		}
		return r.db.Write(ctx, func(tx *store.Tx) error {
			if err := commitIfCurrent(tx, record, commit); err != nil {
				return err
			}
			record.ChangedAt = r.config.Now().Unix()
			record.Version++
			return save(tx, record)
		})
	})
	switch {
	case err == nil:
		r.watches.moved(id, record.Version)
	case errors.Is(err, Unchanged):
		err = nil
	}
	return record, err
}

// commitIfCurrent runs commit, if there is one, unless the record has changed since it was read.
func commitIfCurrent(tx *store.Tx, record Record, commit func(*store.Tx) error) error {
	if commit == nil {
		return nil
	}
	if err := checkCurrent(tx, record); err != nil {
		return err
	}
	return commit(tx)
}

func checkCurrent(tx *store.Tx, record Record) error {
	version, _, err := tx.ObjectVersions(record.ID)
	if errors.Is(err, store.ErrNotFound) || err == nil && version != record.Version {
		return errRaced
	}
	return err
}

func save(tx *store.Tx, record Record) error {
	saved, err := tx.SaveObject(record)
	if err == nil && !saved {
		return errRaced
	}
	return err
}
