package object

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// Conversation answers the scripts of one kind of object.
type Conversation struct {
	records *Records
	name    string
	kind    Kind
	recent  recent
}

// Converse returns the conversation with the objects called name, which kind answers.
func (r *Records) Converse(name string, kind Kind) *Conversation {
	return &Conversation{records: r, name: name, kind: kind}
}

// Respond returns the page that answers a request, once any effect is stored.
func (c *Conversation) Respond(ctx context.Context, caller Caller, req wire.Request) (page []byte, err error) {
	err = again(func() error {
		page, err = c.respond(ctx, caller, req)
		return err
	})
	return page, err
}

func (c *Conversation) respond(ctx context.Context, caller Caller, req wire.Request) ([]byte, error) {
	if last, ok := c.recent.take(caller, req); ok {
		return c.answer(ctx, caller, req, last.record, last.decoded)
	}
	var record Record // stays zero for an object that is new to us
	err := c.records.db.Read(ctx, func(tx *store.Tx) (err error) {
		record, err = tx.CallingObject(caller.Venue, c.name, caller.ObjectKey, caller.Owner)
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	last := connected(req, record) && req.Number == record.Number
	opens := req.Connection == record.Connection+1 && req.Number == 1
	switch {
	case req.Part == wire.PollPart && connected(req, record):
		return c.poll(ctx, record)
	case req.Part == wire.PollPart:
		return wire.Polled(true), nil // the request that follows will sort the connection out
	case last && (req.Part > 0 || req.Digest == record.Digest):
		return wire.Page(record.Reply, req.Part), nil
	case (followsOn(req, record) || opens) && req.Part == 0:
		return c.answer(ctx, caller, req, record, nil)
	default:
		// Only an offer: if this request is a late copy, the connection in use is unharmed.
		return wire.Connect(record.Connection + 1), nil
	}
}

func connected(req wire.Request, record Record) bool {
	return record.ID != "" && req.Connection == record.Connection
}

func followsOn(req wire.Request, record Record) bool {
	return connected(req, record) && req.Number == record.Number+1
}

// answer lets the kind answer a request that is next in line, and stores the
// effect, the number and the reply together.
func (c *Conversation) answer(ctx context.Context, caller Caller, req wire.Request, record Record, decoded any) ([]byte, error) {
	call := &Call{
		Caller: caller, Now: c.records.config.Now(), Fresh: req.Number == 1, Heir: record.Heir,
		Chance: req.Chance, Reply: wire.ReplyTo(req), Decoded: decoded,
	}
	var born *birth
	if record.ID == "" {
		var err error
		if born, err = c.newBirth(ctx, call, req.Opening); err != nil {
			return nil, err
		}
		record = born.record
	}
	brief(call, req, record)
	commit, err := c.kind.Answer(ctx, call)
	if err != nil {
		return nil, err
	}
	err = c.records.db.Write(ctx, func(tx *store.Tx) error {
		if err := born.store(tx, call); err != nil {
			return err
		}
		if err := commitIfCurrent(tx, record, commit); err != nil {
			return err
		}
		return storeCall(tx, &record, call, req)
	})
	if err != nil {
		return nil, err
	}
	c.records.watches.moved(record.ID, record.Version)
	if !c.records.config.Forgetful {
		c.recent.put(caller, remembered{record, call.Decoded})
	}
	return wire.Page(call.Reply.Bytes(), 0), nil
}

// brief fills in what the kind needs to know from the record and the request.
func brief(call *Call, req wire.Request, record Record) {
	call.ID, call.State, call.AttachPoint = record.ID, record.State, record.AttachPoint
	call.Events = req.Events
	if call.Fresh {
		call.Inventory, call.AttachPoint = req.Inventory, req.AttachPoint
		call.Reply.Record(record.ID)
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
func wearEvents(call *Call, record Record) (events []wire.Event) {
	if call.Birth == 0 && call.AttachPoint == record.AttachPoint {
		return nil
	}
	if record.AttachPoint != 0 {
		events = append(events, wire.Detached{})
	}
	if call.AttachPoint != 0 {
		events = append(events, wire.Worn{})
	}
	return events
}

func showsSomeoneNear(event wire.Event) bool {
	switch event := event.(type) {
	case wire.Touch, wire.Answer:
		return true
	case wire.Wake:
		return event.Near
	}
	return false
}

func storeCall(tx *store.Tx, record *Record, call *Call, req wire.Request) error {
	record.Version++
	record.ChangedAt, record.State = call.Now.Unix(), call.State
	record.Conversation = store.Conversation{
		Told: record.Version, Connection: req.Connection, Number: req.Number,
		Digest: req.Digest, Away: int64(req.Away / time.Second), Reply: call.Reply.Bytes(),
	}
	if err := save(tx, *record); err != nil {
		return err
	}
	if !call.Fresh && record.Heir == "" && record.Name == call.Name && record.Region == call.Region {
		return nil
	}
	record.Name, record.Region, record.AttachPoint, record.Heir = call.Name, call.Region, call.AttachPoint, ""
	return tx.DescribeObject(*record)
}

// poll waits until the record has a change that the object has not been told of.
func (c *Conversation) poll(ctx context.Context, record Record) ([]byte, error) {
	held, release := context.WithTimeout(ctx, c.records.config.Hold)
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
	return wire.Polled(record.Version != record.Told), nil
}
