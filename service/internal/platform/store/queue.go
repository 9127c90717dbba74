package store

import (
	"slices"
	"sync"
)

const largestGroup = 256

// queue holds the writes that wait for the writer.
type queue struct {
	// filled wakes the writer, which may then find that no write waits.
	filled chan struct{}

	mu      sync.Mutex
	waiting []Queued
	closed  bool
}

func newQueue() *queue { return &queue{filled: make(chan struct{}, 1)} }

func (q *queue) add(writes ...Queued) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting = append(q.waiting, writes...); q.closed {
		q.failAll()
	}
	signal(q.filled)
}

// take removes a group of the oldest writes.
func (q *queue) take() []Queued {
	q.mu.Lock()
	defer q.mu.Unlock()
	group := slices.Clone(q.waiting[:min(len(q.waiting), largestGroup)])
	if q.waiting = slices.Delete(q.waiting, 0, len(group)); len(q.waiting) > 0 {
		signal(q.filled)
	}
	return group
}

// withdraw takes back the write that reports to done, and reports whether it was still waiting.
func (q *queue) withdraw(done chan<- error) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	at := slices.IndexFunc(q.waiting, func(w Queued) bool { return w.Done == done })
	if at >= 0 {
		q.waiting = slices.Delete(q.waiting, at, at+1)
	}
	return at >= 0
}

// close fails the writes that wait, and all later ones.
func (q *queue) close() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.closed = true
	q.failAll()
}

func (q *queue) failAll() {
	for _, w := range q.waiting {
		w.Done <- errClosed
	}
	q.waiting = nil
}

// signal leaves a value in a channel that has room for one, unless one is there.
func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
