package play

import (
	"encoding/json"
	"errors"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// inherit settles what a new record keeps of the one that it came from, and who has the page.
func (s *sitting) inherit(call *object.Call) {
	if call.Birth != 0 {
		// The players are where the board was, and a copy must not play the same dice.
		s.Table, s.Wishes, s.Told = table.Table{Since: call.Now}, nil, 0
	}
	if call.Birth == object.New || call.Birth == object.Copied {
		s.Page, s.Results = auth.NewID(s.tables.Chance), nil
	}
	if call.Birth != 0 || call.Heir != "" {
		s.writes = append(s.writes, func(tx *store.Tx) error { return tx.GiveTablePage(s.Page, call.ID) })
	}
	if heir := call.Heir; heir != "" {
		page := auth.NewID(s.tables.Chance)
		s.writes = append(s.writes, func(tx *store.Tx) error { return repage(tx, heir, page) })
	}
}

// repage gives a new page to a record that turned out to be a copy.
func repage(tx *store.Tx, id, page string) error {
	record, err := tx.Object(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	state, err := ReadState(record.State)
	if err != nil {
		return err
	}
	state.Page = page
	record.Version++
	if record.State, err = json.Marshal(state); err != nil {
		return err
	}
	if _, err := tx.SaveObject(record); err != nil {
		return err
	}
	return tx.GiveTablePage(page, id)
}
