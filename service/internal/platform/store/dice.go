package store

import "errors"

// DiceTally is a venue's as JSON, an empty object before its first game.
func (tx *Tx) DiceTally(venue int64) (tally string, err error) {
	err = tx.scan("SELECT tally FROM dice_tallies WHERE venue_id = ?", []any{venue}, &tally)
	if errors.Is(err, ErrNotFound) {
		return "{}", nil
	}
	return tally, err
}

// SaveDiceTally replaces it.
func (tx *Tx) SaveDiceTally(venue int64, tally string) error {
	_, err := tx.exec("INSERT INTO dice_tallies (venue_id, tally) VALUES (?, ?) ON CONFLICT (venue_id) DO UPDATE SET tally = excluded.tally",
		venue, tally)
	return err
}
