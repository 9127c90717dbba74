package disc

import (
	"encoding/json"

	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Forget drops the names that a venue's discs remember, which cannot be told apart by key: the page
// last shown, and how far a report has been mailed through the grid. That mailing begins again.
func Forget(tx *store.Tx, venue int64, _ string) error {
	return records.Scrub(tx, venue, records.Scoreboard, "", func(record *store.Object) error {
		s, err := readState(record.State)
		if err != nil {
			return err
		}
		if s.Shown = (model.Disc{}); s.Mail != nil {
			s.Mail.Parts, s.Mail.After = 0, ""
		}
		record.State, err = json.Marshal(s)
		return err
	})
}

// ScoreboardOnly is what is kept of a vanished disc's state, for object.Records.Shelve.
func ScoreboardOnly(stored []byte) ([]byte, error) {
	s, err := readState(stored)
	if err != nil {
		return nil, err
	}
	return json.Marshal(state{Format: s.Format, Scoreboard: s.Scoreboard})
}
