package host

import (
	"sync"
	"time"
)

const (
	// A window closes after longestWindow, or once it is full: more would save little and delay them all.
	longestWindow = 20 * time.Millisecond
	fullWindow    = 64
	// loadedWindow requests in one window are a load.
	loadedWindow = 16
)

// gathering holds requests back under load, and lets all that came in a short window go at once. The
// program then wakes its threads once for them all, and they can share a batch and a commit.
type gathering struct {
	mu   sync.Mutex
	open *window // nil until a request comes
	// lately is about how many requests the last few windows had.
	lately int
}

type window struct {
	requests int
	timer    *time.Timer
	closed   chan struct{}
}

// join counts a request in. If the last windows showed a load, it waits for this one to close.
func (g *gathering) join() {
	g.mu.Lock()
	if g.open == nil {
		g.open = &window{timer: time.AfterFunc(longestWindow, g.close), closed: make(chan struct{})}
	}
	w, waits := g.open, g.lately >= loadedWindow
	if w.requests++; w.requests == fullWindow && w.timer.Stop() {
		w.timer.Reset(0)
	}
	g.mu.Unlock()
	if waits {
		<-w.closed
	}
}

func (g *gathering) close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	close(g.open.closed)
	g.open, g.lately = nil, (g.lately+g.open.requests)/2
}
