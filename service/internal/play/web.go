package play

import (
	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// WebTable is the kind of record of a table that has no board.
const WebTable = "table"

// Read loads a record's table as it stands now, to be looked at.
func (ts *Tables) Read(record object.Record) (*State, error) {
	s, err := ts.open(&record, "")
	if err != nil {
		return nil, err
	}
	return s.State, nil
}

// AddWebTable stores a table that has no board, with the people that seat puts there.
func (ts *Tables) AddWebTable(tx *store.Tx, venue int64, seat func(*table.Table) error) (record object.Record, page string, err error) {
	s := ts.sit(newState(), venue, "")
	s.Page = auth.NewID(ts.Chance)
	s.Settings.Restart = 0 // nobody else is waiting for this table
	s.Settings.Dress.Player[1], s.Settings.Dress.Frame, s.Settings.Dress.Lining = look.White, look.GnarlyWood, look.Blue
	s.surround(ts.Now(), "")
	if err := seat(&s.Table); err != nil {
		return record, "", err
	}
	record = object.Record{ID: auth.NewID(ts.Chance), VenueID: venue, Kind: WebTable, ChangedAt: ts.Now().Unix(), Version: 1}
	if _, err := s.close(&record.State); err != nil {
		return record, "", err
	}
	if err := tx.AddObject(record); err != nil {
		return record, "", err
	}
	return record, s.Page, tx.GiveTablePage(s.Page, record.ID)
}
