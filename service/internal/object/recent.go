package object

import (
	"sync"

	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// generation is how many objects the memory holds at least, and half of how many at most.
const generation = 8192

// recent remembers the record that each object's last request left, which spares its next one
// reading and decoding it. It is only a guess: the commit checks the version as ever.
type recent struct {
	mu         sync.Mutex
	young, old map[callerID]remembered
}

type callerID struct {
	venue            int64
	objectKey, owner string
}

type remembered struct {
	record  Record
	decoded any
}

func idOf(c Caller) callerID { return callerID{c.Venue, c.ObjectKey, c.Owner} }

// take finds the record that a request follows on from. It removes what it returns, so that one
// request has it alone, and a failure forgets it.
func (r *recent) take(c Caller, req wire.Request) (remembered, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, held := range []map[callerID]remembered{r.young, r.old} {
		if found, ok := held[idOf(c)]; ok && req.Part == 0 && followsOn(req, found.record) {
			delete(held, idOf(c))
			return found, true
		}
	}
	return remembered{}, false
}

func (r *recent) put(c Caller, last remembered) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.young == nil || len(r.young) >= generation {
		r.young, r.old = map[callerID]remembered{}, r.young
	}
	last.record.Reply = nil // a repeat reads the database
	r.young[idOf(c)] = last
	delete(r.old, idOf(c))
}
