package session

import (
	"context"
	"errors"

	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// A record born before firstPedigree is one of the first release's, whose object may know only its id.
	firstPedigree = 1e9
	// A record with no more than barelyUsed versions has seen no game.
	barelyUsed = 12
)

// Alike reports whether an object would be the same with either of two shelved records. A zero one is a new object's.
type Alike func(tx *store.Tx, a, b store.Object) (bool, error)

// Prune deletes the records that rezzing has left behind. Any of them may yet be named by an object from an
// inventory, so one goes only if the forebear which that object would then find is alike. It is a job.
func (c *Conversation) Prune(ctx context.Context, alike Alike) error {
	ids, err := store.Get(ctx, c.db, func(tx *store.Tx) ([]string, error) { return tx.ShelvedObjects(c.name, firstPedigree, barelyUsed) })
	for _, id := range ids {
		var record, forebear store.Object
		var spare bool
		failure := c.db.Read(ctx, func(tx *store.Tx) (err error) {
			if record, err = tx.Object(id); err == nil {
				forebear, spare, err = standIn(tx, record, alike)
			}
			return store.IfMissing(err, nil)
		})
		if spare && failure == nil {
			failure = c.db.Write(ctx, func(tx *store.Tx) error { return prune(tx, record, forebear) })
		}
		if err = errors.Join(err, failure); ctx.Err() != nil {
			break
		}
	}
	return err
}

// standIn finds the forebear, if any, that a record's object would find without it, and whether that would do.
func standIn(tx *store.Tx, record store.Object, alike Alike) (forebear store.Object, spare bool, err error) {
	_, claimed := readPedigree(pedigree(record))
	if len(claimed) == 0 || record.Number != 0 {
		return forebear, false, nil
	}
	claimed[0].born--
	forebear, _, err = (&birth{record: record}).forebear(tx, claimed)
	switch {
	case errors.Is(err, store.ErrNotFound):
		if forebear = (store.Object{}); record.Heir != "" {
			return forebear, false, nil // the first of all, which the others fall back on
		}
	case err != nil:
		return forebear, false, err
	case forebear.Heir == "" || forebear.Number != 0:
		return forebear, false, nil // it may still change
	case record.Heir == "" && forebear.Line == record.Line:
		return forebear, false, nil // the last of a line has its page
	}
	spare, err = alike(tx, record, forebear)
	return forebear, spare, err
}

func prune(tx *store.Tx, record, forebear store.Object) error {
	if err := records.CheckCurrent(tx, record); errors.Is(err, store.ErrRaced) {
		return nil
	} else if err != nil {
		return err
	}
	if forebear.Heir == record.ID && record.Heir != "" {
		if err := tx.SetHeir(forebear.ID, record.Heir); err != nil {
			return err
		}
	}
	return tx.DeleteObject(record.ID)
}
