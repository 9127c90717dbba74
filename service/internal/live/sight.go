package live

import (
	"context"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/player"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// Sight is a table as it stood when it was read.
type Sight struct {
	*play.State
	Record object.Record
	// hidden has the keys of the players who have asked not to be named on the web.
	hidden []string
}

// See reads the table that a page shows, or returns store.ErrNotFound.
func (h *Hub) See(ctx context.Context, page string) (s Sight, err error) {
	err = h.db.Read(ctx, func(tx *store.Tx) error {
		record, err := tx.TableByPage(page)
		if err == nil {
			s, err = h.sight(tx, record)
		}
		return err
	})
	return s, err
}

func (h *Hub) sight(tx *store.Tx, record object.Record) (Sight, error) {
	state, err := h.tables.Read(record)
	if err != nil {
		return Sight{}, err
	}
	s := Sight{State: state, Record: record}
	for _, p := range []table.Player{s.occupant(engine.First), s.occupant(engine.Second)} {
		if !p.IsAvatar() {
			continue
		}
		if hidden, err := tx.Hidden(record.VenueID, p.ID); err != nil {
			return s, err
		} else if hidden {
			s.hidden = append(s.hidden, p.ID)
		}
	}
	return s, nil
}

// ForWatchers is the table without the names of hidden players.
func (s Sight) ForWatchers() Sight {
	state := *s.State
	for _, players := range []*[2]table.Player{&state.Table.Players, &state.Table.Reprise.Players} {
		for seat, p := range players {
			if slices.Contains(s.hidden, p.ID) {
				players[seat].Name = player.HiddenName
			}
		}
	}
	s.State = &state
	return s
}

// change acts on the table as it is by now. Like play.Tables.Change, it may run act more than once.
func (h *Hub) change(ctx context.Context, record object.Record, seed string, act func(Sight) error) error {
	return h.tables.Change(ctx, record.ID, seed, func(state *play.State) error { return act(Sight{State: state, Record: record}) })
}

// HasBoard reports whether the table stands in the world.
func (s Sight) HasBoard() bool { return s.Record.ObjectKey != "" }

// SeatOf is the seat that a visitor plays from the web, has just played, or is asked back to; or Nobody.
func (s Sight) SeatOf(v Visitor) engine.Seat {
	for seat := range s.Table.Players {
		if p := s.occupant(engine.Seat(seat)); p.Remote && (p.ID == v.Guest || p.ID == v.Avatar) {
			return engine.Seat(seat)
		}
	}
	return engine.Nobody
}

func (s Sight) occupant(seat engine.Seat) table.Player {
	if s.Table.Stage == table.Waiting && seat == engine.Second {
		return s.Table.Awaited()
	}
	return s.Table.Players[seat]
}

// nameLength of a game's id names it in the protocol. The whole id opens its page.
const nameLength = 8

// gameName is what an action must quote.
func (s Sight) gameName() string {
	id := s.Table.GameID
	if s.Table.Stage == table.Waiting {
		id = s.Table.Reprise.GameID
	}
	return id[:min(len(id), nameLength)]
}
