package region

import (
	"container/heap"
	"time"
)

// frame is one turn of a simulator. A script starts at most one handler in each.
const frame = time.Second / 45

// Now is the virtual time. It stands still while a request travels.
func (r *Region) Now() time.Time { return r.Start.Add(r.now()) }

func (r *Region) now() time.Duration { return time.Duration(r.elapsed.Load()) }

// Advance lets time pass, jumping from one happening to the next.
func (r *Region) Advance(d time.Duration) { r.AdvanceUntil(d, func() bool { return false }) }

// AdvanceUntil lets time pass until done, which it asks after each happening, or for limit at
// most. It reports whether done came true.
func (r *Region) AdvanceUntil(limit time.Duration, done func() bool) bool {
	end := r.now() + limit
	for !done() {
		if len(r.agenda.due) == 0 || r.agenda.due[0].at > end {
			r.elapsed.Store(int64(end))
			return done()
		}
		next := heap.Pop(&r.agenda).(*appointment)
		r.elapsed.Store(int64(next.at))
		next.do()
	}
	return true
}

func (r *Region) schedule(d time.Duration, do func()) *appointment {
	r.agenda.made++
	a := &appointment{at: r.now() + max(d, 0), order: r.agenda.made, do: do}
	heap.Push(&r.agenda, a)
	return a
}

func (r *Region) cancel(a *appointment) {
	if a.pending() {
		heap.Remove(&r.agenda, a.index)
	}
}

type appointment struct {
	at    time.Duration
	order uint64 // keeps those of one instant first come, first served
	index int    // in the heap; -1 once out of it
	do    func()
}

func (a *appointment) pending() bool { return a != nil && a.index >= 0 }

// agenda is a heap of appointments, the earliest on top.
type agenda struct {
	due  []*appointment
	made uint64
}

func (g *agenda) Len() int { return len(g.due) }

func (g *agenda) Less(i, j int) bool {
	a, b := g.due[i], g.due[j]
	return a.at < b.at || a.at == b.at && a.order < b.order
}

func (g *agenda) Swap(i, j int) {
	g.due[i], g.due[j] = g.due[j], g.due[i]
	g.due[i].index, g.due[j].index = i, j
}

func (g *agenda) Push(x any) {
	a := x.(*appointment)
	a.index = len(g.due)
	g.due = append(g.due, a)
}

func (g *agenda) Pop() any {
	last := g.due[len(g.due)-1]
	g.due = g.due[:len(g.due)-1]
	last.index = -1
	return last
}

// seconds converts a script's float, keeping what is absurd within a Duration.
func seconds(f float64) time.Duration {
	const century = 100 * 365 * 24 * 3600
	return time.Duration(min(f, century) * float64(time.Second))
}
