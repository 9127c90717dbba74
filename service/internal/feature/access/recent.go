package access

import (
	"sync"
	"time"
)

// trustFor is how long a key, a secret or a box is not read again, and so how long another process
// may miss its revoking.
const trustFor = time.Second

// recent spares a click the reading of what was read within trustFor. It keeps no failure, so it
// holds only what is stored.
type recent[T any] struct{ sync.Map }

type reading[T any] struct {
	value T
	at    time.Time
}

func (r *recent[T]) get(name string, now time.Time, read func() (T, error)) (T, error) {
	if known, ok := r.Load(name); ok && now.Sub(known.(reading[T]).at).Abs() < trustFor {
		return known.(reading[T]).value, nil
	}
	value, err := read()
	if err == nil {
		r.Store(name, reading[T]{value, now})
	}
	return value, err
}
