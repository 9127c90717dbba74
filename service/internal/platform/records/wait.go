package records

import (
	"context"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// recheck is how soon a change made by another instance is noticed.
const recheck = 500 * time.Millisecond

// Wait returns a record's version as soon as it is above the one given. It
// ends with the context's error, or with refusal.ErrNothingHere. However many wait
// for one record, they share one small read of the database twice a second.
func (r *Records) Wait(ctx context.Context, id string, version int64) (int64, error) {
	w := r.watches.join(id)
	defer r.watches.leave(id)
	ticker := time.NewTicker(recheck)
	defer ticker.Stop()
	for {
		if w.takeTurn() {
			var stored int64
			err := r.db.Read(context.WithoutCancel(ctx), func(tx *store.Tx) (err error) {
				stored, _, err = tx.ObjectVersions(id)
				return store.IfMissing(err, refusal.ErrNothingHere)
			})
			if err != nil {
				w.passTurn()
				return version, err
			}
			w.raise(stored)
		}
		latest, moved := w.latest()
		if latest > version {
			return latest, nil
		}
		select {
		case <-ctx.Done():
			return version, ctx.Err()
		case <-moved:
		case <-ticker.C:
		}
	}
}

// watches holds a watch for each record that somebody is waiting for.
type watches struct {
	mu   sync.Mutex
	byID map[string]*watch
}

func (ws *watches) join(id string) *watch {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if ws.byID == nil {
		ws.byID = map[string]*watch{}
	}
	w := ws.byID[id]
	if w == nil {
		w = &watch{moved: make(chan struct{})}
		ws.byID[id] = w
	}
	w.waiters++
	return w
}

func (ws *watches) leave(id string) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	w := ws.byID[id]
	if w.waiters--; w.waiters == 0 {
		delete(ws.byID, id)
	}
}

// Changed wakes this instance's waiters after a commit.
func (r *Records) Changed(id string, version int64) {
	r.watches.mu.Lock()
	w := r.watches.byID[id]
	r.watches.mu.Unlock()
	if w != nil {
		w.raise(version)
	}
}

type watch struct {
	waiters int // guarded by watches.mu

	mu      sync.Mutex
	version int64
	moved   chan struct{} // closed and replaced when version rises
	readAt  time.Time
}

func (w *watch) latest() (int64, <-chan struct{}) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.version, w.moved
}

func (w *watch) raise(version int64) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if version > w.version {
		w.version = version
		close(w.moved)
		w.moved = make(chan struct{})
	}
}

// takeTurn reports whether the caller is the one to read the database now.
func (w *watch) takeTurn() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	// A little less than a tick, or a lone waiter could miss every other one.
	if time.Since(w.readAt) < recheck*9/10 {
		return false
	}
	w.readAt = time.Now()
	return true
}

// passTurn lets the next waiter read at once, and so learn of the same failure.
func (w *watch) passTurn() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.readAt = time.Time{}
}
