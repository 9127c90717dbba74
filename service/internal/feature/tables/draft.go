package tables

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Draft is one table between being loaded and being committed.
type Draft struct {
	*State
	tables *Tables
	venue  int64
	// boardKey is empty for a table with no board.
	boardKey string
	writes   []func(*store.Tx) error
}

// Draft readies a board's table to be acted on. Seed is the caller's share in the dice, if any.
func (ts *Tables) Draft(ctx context.Context, state *State, venue int64, boardKey string, now time.Time, seed string) *Draft {
	return ts.draft(ts.reading(ctx), state, venue, boardKey, now, seed)
}

// reader is a draft's way to the database: a read of its own, or the write that it is part of.
type reader func(look func(*store.Tx) error) error

func (ts *Tables) reading(ctx context.Context) reader {
	return func(look func(*store.Tx) error) error { return ts.db.Read(ctx, look) }
}

func within(tx *store.Tx) reader {
	return func(look func(*store.Tx) error) error { return look(tx) }
}

func (ts *Tables) draft(read reader, state *State, venue int64, boardKey string, now time.Time, seed string) *Draft {
	state.Table.Surround(table.Surroundings{
		Now: now, Started: ts.started, Random: ts.around.Random, Seed: seed, Die: ts.around.Die,
		House: &state.Rules.HouseRules, Restart: state.Settings.Restart,
		Options: func(id string) (table.Options, error) { return readOptions(read, venue, id) },
		Unrated: func(players [2]table.Player) (why table.Unrated, err error) {
			err = read(func(tx *store.Tx) error {
				why, err = ts.unrated(tx, venue, players, now)
				return err
			})
			return why, err
		},
	})
	return &Draft{State: state, tables: ts, venue: venue, boardKey: boardKey}
}

// open loads a record's table as it stands now.
func (ts *Tables) open(read reader, record *store.Object, seed string) (*Draft, error) {
	state, err := ReadState(record.State)
	if err != nil {
		return nil, err
	}
	return ts.draft(read, state, record.VenueID, record.ObjectKey, ts.Now(), seed), nil
}

// Also adds a write to the transaction that stores the table.
func (d *Draft) Also(write func(*store.Tx) error) { d.writes = append(d.writes, write) }

// Settle arranges for what has ended to be kept, and announced.
func (d *Draft) Settle() {
	for _, outcome := range d.Table.Outcomes() {
		if outcome.Terms.Demo {
			continue
		}
		if result, announced := outcome.Announcement(d.boardKey); announced {
			d.Results = append(d.Results, Result{resultID(outcome), result.String()})
		}
		d.Also(func(tx *store.Tx) error { return d.tables.gameEnded(tx, d.venue, outcome) })
	}
}

// resultID tells apart two ends of one game. It ends again after a restore, which has also made the
// scoreboards forget it, and a board says no id twice.
func resultID(o table.Outcome) string { return fmt.Sprintf("%.8s.%d", o.GameID, o.Ended.Unix()) }

// Commit is what must be stored together with the state, or nil if nothing must.
func (d *Draft) Commit() func(*store.Tx) error {
	if len(d.writes) == 0 {
		return nil
	}
	return d.write
}

func (d *Draft) write(tx *store.Tx) error {
	for _, write := range d.writes {
		if err := write(tx); err != nil {
			return err
		}
	}
	return nil
}

// NewPage gives the table a page of its own, in place of the one that it came with.
func (d *Draft) NewPage() { d.PageID = random.ID(d.tables.around.Random) }

// TakePage makes the table's page show this record.
func (d *Draft) TakePage(recordID string) {
	d.Also(func(tx *store.Tx) error { return tx.GiveTablePage(d.PageID, recordID) })
}

// Disinherit gives a new page to a record that had taken this one's, and turned out to be a copy.
func (d *Draft) Disinherit(heir string) {
	pageID := random.ID(d.tables.around.Random)
	d.Also(func(tx *store.Tx) error {
		return rewrite(tx, heir, func(s *State) error {
			s.PageID = pageID
			return tx.GiveTablePage(pageID, heir)
		})
	})
}

// TakeGame clears the table of the record that this one came from, so that its game ends only here.
func (d *Draft) TakeGame(from string) {
	d.Also(func(tx *store.Tx) error {
		return rewrite(tx, from, func(s *State) error {
			s.Table.Reset()
			return nil
		})
	})
}

// rewrite changes another table's record, if it is still there.
func rewrite(tx *store.Tx, recordID string, change func(*State) error) error {
	record, err := tx.Object(recordID)
	if err != nil {
		return store.IfMissing(err, nil)
	}
	state, err := ReadState(record.State)
	if err != nil {
		return err
	}
	record.Version++
	if err := cmp.Or(change(state), state.writeTo(&record)); err != nil {
		return err
	}
	return tx.SaveObject(record)
}
