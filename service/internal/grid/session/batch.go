package session

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/glowgammon/glowgammon/service/internal/platform/panics"
)

// batches runs the work of requests that come together back to back. That costs far less than
// each on its own: the code and the bot's net stay in the processor's cache, one deep stack serves
// them all, and their writes then share a commit.
type batches struct {
	mu   sync.Mutex
	open *batch // nil if no work waits
}

type batch struct {
	jobs []*job
	next atomic.Int32
	// relieved says that a goroutine is ready to go on with the batch, should a job have to wait.
	relieved atomic.Bool
}

type job struct {
	work func() error
	done chan error
}

// run does work with the open batch, or opens one.
func (bs *batches) run(work func() error) error {
	j := &job{work, make(chan error, 1)}
	bs.mu.Lock()
	if bs.open == nil {
		bs.open = new(batch)
		go bs.begin()
	}
	bs.open.jobs = append(bs.open.jobs, j)
	bs.mu.Unlock()
	return <-j.done
}

func (bs *batches) begin() {
	runtime.Gosched() // so that the requests which are ready to run can join
	bs.mu.Lock()
	b := bs.open
	bs.open = nil
	bs.mu.Unlock()
	b.work()
}

// work takes jobs until none is left. It starts another goroutine to do the same, which Go runs only
// when a processor is free: a second one, or this one while a job waits for the database or an outside bot.
func (b *batch) work() {
	b.relieved.Store(false)
	for n := int(b.next.Add(1)); n <= len(b.jobs); n = int(b.next.Add(1)) {
		if n < len(b.jobs) && b.relieved.CompareAndSwap(false, true) {
			go b.work()
		}
		j := b.jobs[n-1]
		j.done <- withoutPanic(j.work)
	}
}

func withoutPanic(work func() error) (err error) {
	defer panics.Catch(&err)
	return work()
}
