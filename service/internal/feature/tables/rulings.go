package tables

import (
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// CallOff ends a tournament's match at whichever of a venue's tables is playing it, inside the write
// that stores the ruling. A click that is under way there loses the race, and is answered afresh.
// The record whose request this write stores, if there is one, is passed over.
func (ts *Tables) CallOff(tx *store.Tx, venue int64, ruling table.Ruling, callingRecord string) error {
	// The match is looked for by its id, since its board may have lost its page to a copy for the moment.
	ids, err := mentioning(tx, venue, ruling.MatchID)
	if err != nil {
		return err
	}
	for _, id := range slices.DeleteFunc(ids, func(id string) bool { return id == callingRecord }) {
		if err := ts.callOffAt(tx, id, ruling); err != nil {
			return err
		}
	}
	return nil
}

func (ts *Tables) callOffAt(tx *store.Tx, recordID string, ruling table.Ruling) error {
	record, err := tx.Object(recordID)
	if err != nil {
		return err
	}
	d, err := ts.open(within(tx), &record, "")
	if err != nil || !d.Table.CallOff(ruling) {
		return err
	}
	record.Version++
	if err := d.writeTo(&record); err != nil {
		return err
	}
	return tx.SaveObject(record)
}
