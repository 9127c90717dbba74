package play

import (
	"context"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
)

// Change acts on a table from outside the world, and lets a bot answer. Its board, if it has one,
// catches up at its next request. If change fails, nothing is stored; it may run more than once.
func (ts *Tables) Change(ctx context.Context, recordID, seed string, change func(*State) error) error {
	return ts.update(ctx, recordID, seed, func(s *sitting, _ *object.Record) error {
		if err := change(s.State); err != nil || s.Table.BotsOnly() {
			return err
		}
		return s.botsAct(ctx, unseen)
	})
}

// PlayOn gives two bots a short spell at a table that has no board to pace them.
func (ts *Tables) PlayOn(ctx context.Context, recordID string) error {
	const turns, spell = 30, time.Second
	return ts.update(ctx, recordID, "", func(s *sitting, _ *object.Record) error {
		err := s.Table.Tick()
		for turn, began := 0, ts.Now(); err == nil && turn < turns && ts.Now().Sub(began) < spell; turn++ {
			err = s.botsAct(ctx, unseen)
		}
		return err
	})
}

func unseen(time.Duration) error { return nil }

// update stores what act does to a table, and whatever ends by it.
func (ts *Tables) update(ctx context.Context, recordID, seed string, act func(*sitting, *object.Record) error) error {
	_, err := ts.Records.Update(ctx, recordID, func(record *object.Record) (func(*store.Tx) error, error) {
		s, err := ts.open(record, seed)
		if err != nil {
			return nil, err
		}
		if err := act(s, record); err != nil {
			return nil, err
		}
		s.settle()
		return s.close(&record.State)
	})
	return err
}
