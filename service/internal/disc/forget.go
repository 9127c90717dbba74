package disc

import (
	"encoding/json"

	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
)

// Forget drops the names that a venue's discs remember, which cannot be told apart by key: the page
// last shown, and how far a report has been mailed through the grid. That mailing begins again.
func Forget(tx *store.Tx, venue int64, _ string) error {
	return object.Scrub(tx, venue, object.Scoreboard, "", func(record *object.Record) error {
		s, err := readState(record.State)
		if err != nil {
			return err
		}
		if s.Shown = (look.Disc{}); s.Mail != nil {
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
