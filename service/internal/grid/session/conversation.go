package session

import (
	"context"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Config is what a conversation needs from its surroundings.
type Config struct {
	Now    func() time.Time
	Random io.Reader
	// PollTimeout is the longest that a poll is held, in real time.
	PollTimeout time.Duration
	// Cached is for how many busy objects, at least, the last record is kept in memory.
	Cached int
	Limits Limits
}

// Conversation answers the scripts of one kind of object.
type Conversation struct {
	db      *store.DB
	records *records.Records
	config  Config
	name    string
	kind    Kind
	cache   cache
	inHand  inHand
	polls   inHand
	batches batches[*effect]
}

// NewConversation returns the conversation with the objects called name, which kind answers.
func NewConversation(db *store.DB, r *records.Records, config Config, name string, kind Kind) *Conversation {
	c := &Conversation{
		db: db, records: r, config: config, name: name, kind: kind,
		cache: cache{size: config.Cached}, inHand: inHand{limits: config.Limits, byVenue: map[int64]int{}},
		polls: inHand{limits: config.Limits.forPolls(), byVenue: map[int64]int{}},
	}
	c.batches.work, c.batches.finish = c.askKind, c.queueWrites
	return c
}

// Respond returns the part that answers a request, once any effect is stored.
func (c *Conversation) Respond(ctx context.Context, caller *Caller, req *protocol.Request) (part []byte, err error) {
	if req.Part == protocol.PollPart {
		return c.poll(ctx, caller, req)
	}
	load, err := c.inHand.take(caller.Venue)
	if err != nil {
		return nil, err
	}
	defer c.inHand.done(caller.Venue)
	err = records.Again(func() error {
		part, err = c.respond(ctx, caller, req, load)
		return err
	})
	return part, err
}

// respond is Respond while so many requests are in hand.
func (c *Conversation) respond(ctx context.Context, caller *Caller, req *protocol.Request, load int) (_ []byte, err error) {
	last, cached := c.cache.take(caller, req)
	if !cached {
		if last.record, err = c.read(ctx, caller); err != nil {
			return nil, err
		}
	}
	record := &last.record
	repeats := connected(req, record) && req.Number == record.Number
	opens := req.Connection == record.Connection+1 && req.Number == 1
	switch {
	case repeats && (req.Part > 0 || req.Digest == record.Digest):
		return protocol.Part(record.Reply, req.Part), nil
	case !followsOn(req, record) && !opens || req.Part != 0:
		// Only an offer: if this request is a late copy, the connection in use is unharmed.
		return protocol.Connect(record.Connection + 1), nil
	case load > c.config.Limits.Others && !c.kind.InPlay(record.State, last.decoded):
		c.cache.put(caller, last, c.config.Now())
		return nil, errBusy
	}
	return c.answer(ctx, caller, req, last)
}

// read gives the zero record for an object that is new to us.
func (c *Conversation) read(ctx context.Context, caller *Caller) (record store.Object, err error) {
	err = c.db.Read(ctx, func(tx *store.Tx) error {
		record, err = tx.CallingObject(caller.Venue, c.name, caller.ObjectKey, caller.Owner)
		return store.IfMissing(err, nil)
	})
	return record, err
}

func connected(req *protocol.Request, record *store.Object) bool {
	return record.ID != "" && req.Connection == record.Connection
}

func followsOn(req *protocol.Request, record *store.Object) bool {
	return connected(req, record) && req.Number == record.Number+1
}

// room is enough for the state and the reply of nearly any click. Using it again spares the garbage collector.
type room struct{ state, reply [8 << 10]byte }

var spareRoom = sync.Pool{New: func() any { return new(room) }}

// answer lets the kind answer a request that is next in line, and stores the
// effect, the number and the reply together.
func (c *Conversation) answer(ctx context.Context, caller *Caller, req *protocol.Request, last *remembered) ([]byte, error) {
	spare := spareRoom.Get().(*room)
	defer spareRoom.Put(spare)
	record := &last.record
	call := &Call{
		Caller: *caller, Now: c.config.Now(), Fresh: req.Number == 1, Heir: record.Heir,
		Seed: req.Seed, Reply: protocol.ReplyTo(req, spare.reply[:]).WithArt(caller.Pass.Art), Decoded: last.decoded,
	}
	var born *birth
	if record.ID == "" {
		var err error
		if born, err = c.newBirth(ctx, call, req.Opening); err != nil {
			return nil, err
		}
		*record = born.record
	}
	brief(call, req, record)
	done := make(chan error, 1)
	c.batches.add(&effect{Call: call, ctx: ctx, req: req, record: record, born: born, stateRoom: spare.state[:0], done: done})
	// Even a request that is given up waits, since the batch has its room.
	if err := <-done; err != nil {
		return nil, err
	}
	c.records.Changed(record.ID, record.Version)
	last.decoded = call.Decoded
	c.cache.put(caller, last, call.Now)
	return slices.Clone(protocol.Part(call.Reply.Bytes(), 0)), nil
}

// brief fills in what the kind needs to know from the record and the request.
func brief(call *Call, req *protocol.Request, record *store.Object) {
	call.ID, call.State, call.AttachPoint = record.ID, record.State, record.AttachPoint
	call.Events = req.Events
	if call.Fresh {
		call.Inventory, call.AttachPoint = slices.AppendSeq(req.Inventory, maps.Keys(call.Pass.Art)), req.AttachPoint
		if call.Pass.Warrant != "" {
			call.Reply.Warrant(call.Pass.SecretID, call.Pass.Warrant)
		}
		call.Reply.Record(pedigree(*record))
		call.Events = slices.Concat(wearEvents(call, record), req.Events)
	}
	call.Worn = call.AttachPoint != 0
	call.Near = slices.ContainsFunc(call.Events, showsSomeoneNear)

	// The script reports a running total, so that an outage is not lost with the
	// repeat that brought word of it. A reset starts that total again.
	call.Outage = req.Away
	if known := time.Duration(record.Away) * time.Second; req.Away >= known {
		call.Outage -= known
	}
}

// wearEvents works out what became of an object between two connections. One
// that is taken off has no time to say so.
func wearEvents(call *Call, record *store.Object) (events []protocol.Event) {
	if call.Birth == 0 && call.AttachPoint == record.AttachPoint {
		return nil
	}
	if record.AttachPoint != 0 {
		events = append(events, protocol.Detached{})
	}
	if call.AttachPoint != 0 {
		events = append(events, protocol.Worn{})
	}
	return events
}

func showsSomeoneNear(event protocol.Event) bool {
	switch event := event.(type) {
	case protocol.Touch, protocol.Answer:
		return true
	case protocol.Wake:
		return event.Near
	}
	return false
}

// poll waits until the record has a change that the object has not been told of.
func (c *Conversation) poll(ctx context.Context, caller *Caller, req *protocol.Request) ([]byte, error) {
	if _, err := c.polls.take(caller.Venue); err != nil {
		return nil, err
	}
	defer c.polls.done(caller.Venue)
	record, err := c.read(ctx, caller)
	if err != nil {
		return nil, err
	}
	if !connected(req, &record) {
		return protocol.Polled(true), nil // the request that follows will sort the connection out
	}
	held, release := context.WithTimeout(ctx, c.config.PollTimeout)
	defer release()
	for record.Version == record.Told && held.Err() == nil {
		_, err := c.records.Wait(held, record.ID, record.Version)
		if held.Err() != nil {
			break
		}
		if err == nil {
			record, err = c.records.Get(ctx, record.ID)
		}
		if err != nil {
			return nil, err
		}
	}
	return protocol.Polled(record.Version != record.Told), nil
}
