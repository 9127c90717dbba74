package access

import (
	"context"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// trustFor is how long another process may miss the revoking of a key, a secret or a box.
	trustFor = time.Second
	// keepFor is how long a key or a secret is not read again while nothing at all is revoked.
	keepFor = time.Minute
)

// recent spares a click the reading of what was read lately. It keeps no failure, so it holds only
// what is stored.
type recent[T any] struct{ sync.Map }

type reading[T any] struct {
	value T
	at    time.Time
	// revoked is how many keys and secrets had been revoked before it.
	revoked int64
}

// get reads again after trustFor.
func (r *recent[T]) get(name string, now time.Time, read func() (T, error)) (T, error) {
	return r.within(trustFor, 0, name, now, read)
}

// untilRevoked reads again once anything has been revoked, which one query a second tells for all objects.
func (r *recent[T]) untilRevoked(ctx context.Context, k *Keys, name string, read func() (T, error)) (value T, err error) {
	now := k.now()
	revoked, err := k.revoked.get("", now, func() (count int64, err error) {
		err = k.db.Read(ctx, func(tx *store.Tx) (err error) {
			count, err = tx.CountRevoked()
			return err
		})
		return count, err
	})
	if err != nil {
		return value, err
	}
	return r.within(keepFor, revoked, name, now, read)
}

func (r *recent[T]) within(life time.Duration, revoked int64, name string, now time.Time, read func() (T, error)) (T, error) {
	if found, ok := r.Load(name); ok {
		if known := found.(reading[T]); known.revoked == revoked && now.Sub(known.at).Abs() < life {
			return known.value, nil
		}
	}
	value, err := read()
	if err == nil {
		r.Store(name, reading[T]{value, now, revoked})
	}
	return value, err
}
