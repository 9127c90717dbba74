package session

import (
	"runtime"
	"sync"
	"time"
)

// longestBatch is how long a batch may keep its jobs waiting for one another. Nearly all are done by then.
const longestBatch = 15 * time.Millisecond

// batches works on the jobs that come together back to back, on one goroutine, and then finishes them
// all. That costs far less than each on its own: the code and the bot's net stay in one processor's
// cache, one deep stack serves them all, and their writes share a commit.
type batches[Job any] struct {
	work   func(Job)
	finish func([]Job)

	mu   sync.Mutex
	open *batch[Job] // nil if there is none to join
}

type batch[Job any] struct {
	waiting, worked []Job
	// overdue says that the batch has taken too long, as when a job waits for an outside bot. Its jobs
	// are then shared out, and each is finished at once.
	overdue bool
}

// add puts a job in the open batch, or opens one.
func (bs *batches[Job]) add(job Job) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if bs.open == nil {
		bs.open = new(batch[Job])
		go bs.begin(bs.open)
	}
	bs.open.waiting = append(bs.open.waiting, job)
}

func (bs *batches[Job]) begin(b *batch[Job]) {
	timer := time.AfterFunc(longestBatch, func() {
		bs.mu.Lock()
		b.overdue = true
		bs.mu.Unlock()
		bs.drain(b, true)
	})
	defer timer.Stop()
	growStack(0)
	// The requests that are ready to run join first, even if no other processor is free for them.
	for joined := 0; joined < bs.waiting(b); runtime.Gosched() {
		joined = bs.waiting(b)
	}
	bs.drain(b, false)
}

func (bs *batches[Job]) waiting(b *batch[Job]) int {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	return len(b.waiting)
}

// drain works until no job waits. To share them out, it starts another goroutine to do the same, which Go
// runs only when a processor is free: a further one, or this one while a job waits.
func (bs *batches[Job]) drain(b *batch[Job], share bool) {
	for {
		bs.finishIfDue(b)
		job, left := bs.take(b)
		if !left {
			return
		}
		if share {
			share = false
			go bs.drain(b, true)
		}
		bs.work(job)
		bs.mu.Lock()
		b.worked = append(b.worked, job)
		bs.mu.Unlock()
	}
}

// finishIfDue closes a batch that is overdue or has no job waiting, and finishes those that have been worked on.
func (bs *batches[Job]) finishIfDue(b *batch[Job]) {
	var worked []Job
	bs.mu.Lock()
	if b.overdue || len(b.waiting) == 0 {
		worked, b.worked = b.worked, nil
		if bs.open == b {
			bs.open = nil
		}
	}
	bs.mu.Unlock()
	if len(worked) > 0 {
		bs.finish(worked)
	}
}

// take removes the job that has waited longest.
func (bs *batches[Job]) take(b *batch[Job]) (job Job, left bool) {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if len(b.waiting) == 0 {
		return job, false
	}
	job, b.waiting = b.waiting[0], b.waiting[1:]
	return job, true
}

// growStack takes the room that a job needs at once, while Go has only a few frames to copy for that.
//
//go:noinline
func growStack(at int) byte {
	var room [28 << 10]byte
	return room[at]
}
