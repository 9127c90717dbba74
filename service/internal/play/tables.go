package play

import (
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/outside"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
)

// Tables runs every table. It is the object.Kind of boards.
type Tables struct {
	Records *object.Records
	Links   *auth.Links
	Outside *outside.Register
	Now     func() time.Time
	Chance  io.Reader
	// Die, in a rehearsal, may overrule the next die.
	Die func() (int, bool)
	// Unhurried, in a rehearsal, has bots decide the same however busy the machine is.
	Unhurried bool
	// Recorders learn of each outcome but a demo's, in the transaction that stores it.
	Recorders []Recorder
	Director  Director
	// PlayerLink signs an avatar in to their own page.
	PlayerLink func(ctx context.Context, origin string, p store.Player) (string, error)
}

// A Recorder keeps something of a game that has ended.
type Recorder func(tx *store.Tx, venue int64, outcome table.Outcome) error

// sitting is one table between being loaded and being committed.
type sitting struct {
	*State
	tables *Tables
	venue  int64
	// boardKey is empty for a table with no board.
	boardKey string
	// writes go into the transaction that stores the table.
	writes []func(*store.Tx) error
	// tournaments are the venue's, once a dialog has asked for them.
	tournaments *[]*tournament.Tournament
}

// open loads a record's table as it stands now. Seed is the caller's share in the dice, if any.
func (ts *Tables) open(record *object.Record, seed string) (*sitting, error) {
	state, err := ReadState(record.State)
	if err != nil {
		return nil, err
	}
	s := ts.sit(state, record.VenueID, record.ObjectKey)
	s.surround(ts.Now(), seed)
	return s, nil
}

func (ts *Tables) sit(state *State, venue int64, boardKey string) *sitting {
	return &sitting{State: state, tables: ts, venue: venue, boardKey: boardKey}
}

func (s *sitting) surround(now time.Time, seed string) {
	chance := s.tables.Chance
	s.Table.Surround(table.Surroundings{
		Now: now, Chance: chance, NewID: func() string { return auth.NewID(chance) }, Seed: seed, Die: s.tables.Die,
		Forfeits: s.Rules.Forfeits, IdleLimit: s.Rules.IdleLimit, Restart: s.Settings.Restart,
	})
}

// settle arranges for what has ended to be kept, and announced.
func (s *sitting) settle() {
	for _, outcome := range s.Table.Outcomes() {
		if outcome.Terms.Demo {
			continue
		}
		if message := scene.ResultMessage(outcome, s.Rules, s.boardKey); message != "" && s.boardKey != "" {
			s.Results = append(s.Results, result{outcome.GameID, message})
		}
		for _, record := range s.tables.Recorders {
			s.writes = append(s.writes, func(tx *store.Tx) error { return record(tx, s.venue, outcome) })
		}
	}
}

// close puts the state back into its record, and returns the rest of the commit.
func (s *sitting) close(stored *[]byte) (commit func(*store.Tx) error, err error) {
	if *stored, err = json.Marshal(s.State); err != nil || len(s.writes) == 0 {
		return nil, err
	}
	return func(tx *store.Tx) error {
		for _, write := range s.writes {
			if err := write(tx); err != nil {
				return err
			}
		}
		return nil
	}, nil
}
