// Package tournaments runs the venues' tournaments: it keeps them, hears the results from the tables,
// and has the bots play their own matches.
package tournaments

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// mostAtOnce is how many of a venue's tournaments may be open or running.
	mostAtOnce = 6
	// afterglow is how long boards and discs still tell of one that is over.
	afterglow = 24 * time.Hour
	// undrawnKeptFor is how long one that was cancelled before its start can still be resumed.
	undrawnKeptFor = 365 * 24 * time.Hour
	// silence is how long past its idle limit a board may say nothing before its match may begin anew elsewhere.
	silence = 10 * time.Minute

	// stateFormat rises when a stored tournament needs more than defaults to be read.
	stateFormat = 1
)

// Tournaments is safe for concurrent use, also by several instances on one database.
type Tournaments struct {
	DB     *store.DB
	now    func() time.Time
	random io.Reader
}

// New returns the tournaments in db.
func New(db *store.DB, now func() time.Time, source io.Reader) *Tournaments {
	return &Tournaments{db, now, source}
}

type state struct {
	Format     int                    `json:"format"`
	Tournament *tournament.Tournament `json:"tournament"`
}

// Create announces a new tournament at a venue, and gives it its ID.
func (ts *Tournaments) Create(ctx context.Context, venue int64, t *tournament.Tournament) error {
	t.ID, t.Venue = random.ID(ts.random), venue
	row, err := ts.row(t)
	if err != nil {
		return err
	}
	return ts.DB.Write(ctx, func(tx *store.Tx) error {
		if err := checkRoom(tx, t); err != nil {
			return err
		}
		if err := tx.DropUndrawnTournaments(venue, ts.now().Add(-undrawnKeptFor)); err != nil {
			return err
		}
		return tx.AddTournament(row)
	})
}

func checkRoom(tx *store.Tx, t *tournament.Tournament) error {
	others, err := tx.OtherTournaments(t.Venue, t.ID)
	if err == nil && others >= mostAtOnce {
		return refusal.Invalid.Because(text.Plain(fmt.Sprintf("A venue can have %d tournaments at a time. Finish or cancel one first.", mostAtOnce)))
	}
	return err
}

// Load finds a tournament, or returns store.ErrNotFound.
func (ts *Tournaments) Load(tx *store.Tx, id string) (*tournament.Tournament, error) {
	row, err := tx.Tournament(id)
	if err != nil {
		return nil, err
	}
	t, err := read(row)
	if err != nil {
		return nil, err
	}
	return t, ts.markLapsed(tx, t)
}

// Change acts on a tournament inside a write. One that has ended goes on again only if the venue has room.
func (ts *Tournaments) Change(tx *store.Tx, id string, change func(*tournament.Tournament) error) error {
	t, err := ts.Load(tx, id)
	if err != nil {
		return err
	}
	hadEnded := t.Ended()
	if err := change(t); err != nil {
		return err
	}
	if hadEnded && !t.Ended() {
		if err := checkRoom(tx, t); err != nil {
			return err
		}
	}
	return ts.save(tx, t)
}

// Current lists a venue's tournaments that are open, running or just finished.
func (ts *Tournaments) Current(ctx context.Context, venue int64) (current []*tournament.Tournament, err error) {
	err = ts.DB.Read(ctx, func(tx *store.Tx) error {
		current, err = held(tx, venue, ts.now().Add(-afterglow))
		for _, t := range current {
			err = errors.Join(err, ts.markLapsed(tx, t))
		}
		return err
	})
	return current, err
}

// held is the first few of List, without those that were cancelled.
func held(tx *store.Tx, venue int64, endedAfter time.Time) ([]*tournament.Tournament, error) {
	all, err := List(tx, venue, endedAfter, 2*mostAtOnce)
	return slices.DeleteFunc(all, func(t *tournament.Tournament) bool { return t.Cancelled }), err
}

// List reads tournaments as store.Tx.Tournaments lists them.
func List(tx *store.Tx, venue int64, endedAfter time.Time, limit int) ([]*tournament.Tournament, error) {
	rows, err := tx.Tournaments(venue, endedAfter, limit)
	if err != nil {
		return nil, err
	}
	all := make([]*tournament.Tournament, len(rows))
	for i, row := range rows {
		if all[i], err = read(row); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// Record passes a game's end to its tournament.
func (ts *Tournaments) Record(tx *store.Tx, _ int64, o table.Outcome) error {
	if !o.Fixture.Counts() {
		return nil
	}
	return ts.Change(tx, o.Fixture.Tournament, func(t *tournament.Tournament) error {
		t.Hear(o)
		return nil
	})
}

// markLapsed frees each match whose table has been reset, taken away or deleted. Asking the tables
// here spares them from having to tell of all that.
func (ts *Tournaments) markLapsed(tx *store.Tx, t *tournament.Tournament) error {
	for i := range t.Sittings {
		sitting := &t.Sittings[i]
		record, err := tx.TableByPage(sitting.PageID)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		state, err := tables.ReadState(record.State)
		if err != nil {
			return err
		}
		at := &state.Table
		goesOn := at.MatchID == sitting.MatchID && at.UnderWay()
		sitting.Lapsed = !goesOn || ts.now().Sub(time.Unix(record.ChangedAt, 0)) > at.House.IdleLimit+silence
	}
	return nil
}

func read(row store.Tournament) (*tournament.Tournament, error) {
	stored := state{Tournament: &tournament.Tournament{ID: row.ID, Venue: row.VenueID}}
	if err := json.Unmarshal(row.State, &stored); err != nil {
		return nil, fmt.Errorf("read a tournament: %w", err)
	}
	if stored.Format > stateFormat {
		return nil, fmt.Errorf("a tournament was stored by a newer release, in format %d", stored.Format)
	}
	return stored.Tournament, nil
}

func (ts *Tournaments) row(t *tournament.Tournament) (row store.Tournament, err error) {
	now := ts.now().Unix()
	row = store.Tournament{ID: t.ID, VenueID: t.Venue, BeganAt: now, Drawn: t.Started, NeedsBots: len(t.DueAmongBots()) > 0}
	if t.Ended() {
		row.EndedAt = now
	}
	row.State, err = json.Marshal(state{stateFormat, t})
	return row, err
}

func (ts *Tournaments) save(tx *store.Tx, t *tournament.Tournament) error {
	row, err := ts.row(t)
	if err != nil {
		return err
	}
	return tx.SaveTournament(row)
}
