package host

import (
	"sync"
	"time"
)

const (
	// A round ends after longestRound, or once it is full: more would save little and delay them all.
	longestRound = 20 * time.Millisecond
	fullRound    = 48
	// busyRound requests in one round are a load.
	busyRound = 16
)

// gathering holds requests back under load, and lets a round of them go at once. The program then
// wakes its threads once for them all, and they share a batch and a commit.
type gathering struct {
	mu   sync.Mutex
	open *round // nil until a request comes
	busy bool
}

type round struct {
	requests int
	timer    *time.Timer
	ended    chan struct{}
}

// join counts a request in. If the last round was a busy one, it waits for this one to end.
func (g *gathering) join() {
	g.mu.Lock()
	if g.open == nil {
		g.open = &round{timer: time.AfterFunc(longestRound, g.end), ended: make(chan struct{})}
	}
	r, waits := g.open, g.busy
	if r.requests++; r.requests == fullRound && r.timer.Stop() {
		r.timer.Reset(0)
	}
	g.mu.Unlock()
	if waits {
		<-r.ended
	}
}

func (g *gathering) end() {
	g.mu.Lock()
	defer g.mu.Unlock()
	close(g.open.ended)
	g.open, g.busy = nil, g.open.requests >= busyRound
}
