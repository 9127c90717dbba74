package play

import (
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/menu"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// Forget takes an avatar out of every table of a venue. They quit any game that they are in, which
// the Recorders keep as usual. Only a ban stays, or deleting one's data would lift it.
func (ts *Tables) Forget(tx *store.Tx, venue int64, avatar string) error {
	for _, kind := range []string{object.Board, WebTable} {
		err := object.Scrub(tx, venue, kind, avatar, func(record *object.Record) error { return ts.forgetAt(tx, record, avatar) })
		if err != nil {
			return err
		}
	}
	return tx.EraseSeats(venue, avatar)
}

func (ts *Tables) forgetAt(tx *store.Tx, record *object.Record, avatar string) error {
	s, err := ts.open(record, "")
	if err != nil {
		return err
	}
	t := &s.Table
	if seat := t.SeatOf(avatar); seat != engine.Nobody && t.Occupied() {
		if record.Heir != "" {
			t.Reset() // that game ended, as nobody's loss, when the board was taken
		} else if err := t.Leave(seat, table.Quit); err != nil {
			return err
		}
	}
	s.settle()
	t.Forget(avatar)
	s.Wishes = slices.DeleteFunc(s.Wishes, func(w menu.Wish) bool { return w.Avatar == avatar })
	s.Rules.Managers = slices.DeleteFunc(s.Rules.Managers, func(p house.Person) bool { return p.Key == avatar })
	s.Results = slices.DeleteFunc(s.Results, func(r result) bool { return strings.Contains(r.Message, avatar) })
	s.Watching, s.Screen.Clicked, s.Screen.Shown.Text = "", "", ""
	commit, err := s.close(&record.State)
	if commit == nil {
		return err
	}
	return commit(tx)
}
