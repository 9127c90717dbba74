package records

import "github.com/glowgammon/glowgammon/service/internal/platform/store"

// Scrub lets change rewrite the State of each of a venue's records of one kind that mention a text,
// heirs or not, and forgets their last replies. Each object then has to open a new connection, and
// is drawn afresh.
func Scrub(tx *store.Tx, venue int64, kind, text string, change func(*store.Object) error) error {
	return rewrite(tx, venue, kind, text, func(record *store.Object) error {
		// Requests count from 1, so none repeats or follows this number.
		record.Number, record.Reply = -1, nil
		return change(record)
	})
}

// Touch counts a change to each of the same records, and so wakes those who wait for one.
func Touch(tx *store.Tx, venue int64, kind, text string) error {
	return rewrite(tx, venue, kind, text, func(*store.Object) error { return nil })
}

func rewrite(tx *store.Tx, venue int64, kind, text string, change func(*store.Object) error) error {
	ids, err := tx.ObjectsMentioning(venue, kind, text)
	if err != nil {
		return err
	}
	for _, id := range ids {
		record, err := tx.Object(id)
		if err != nil {
			return err
		}
		if err := change(&record); err != nil {
			return err
		}
		record.Version++
		if err := tx.SaveObject(record); err != nil {
			return err
		}
	}
	return nil
}
