package session

import (
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// cache remembers the record that each object's last request left, which spares its next one
// reading and decoding it. It is only a guess: the commit checks the version as ever.
type cache struct {
	size int
	mu   sync.Mutex
	// At a put, young becomes old if it has size objects, or began cacheAge ago.
	young, old map[callerID]*remembered
	began      time.Time
}

// cacheAge is short, since the garbage collector goes through all that is kept, and a record is quickly read.
const cacheAge = 10 * time.Second

type callerID struct {
	venue            int64
	objectKey, owner string
}

type remembered struct {
	record  store.Object
	decoded any
}

func idOf(c *Caller) callerID { return callerID{c.Venue, c.ObjectKey, c.Owner} }

// take finds the record that a request follows on from. It removes what it returns, so that one
// request has it alone, and a failure forgets it.
func (r *cache) take(c *Caller, req *protocol.Request) (*remembered, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, held := range []map[callerID]*remembered{r.young, r.old} {
		if found, ok := held[idOf(c)]; ok && req.Part == 0 && followsOn(req, &found.record) {
			delete(held, idOf(c))
			return found, true
		}
	}
	return new(remembered), false
}

func (r *cache) put(c *Caller, last *remembered, now time.Time) {
	if r.size == 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.young) >= r.size || now.Sub(r.began).Abs() >= cacheAge {
		r.young, r.old, r.began = map[callerID]*remembered{}, r.young, now
	}
	last.record.Reply = nil // a repeat reads the database
	if last.decoded != nil {
		last.record.State = nil
	}
	r.young[idOf(c)] = last
	delete(r.old, idOf(c))
}
