package store

import "time"

// OutsideBot is a program that a venue's owner has registered. Its URL may hold a secret.
type OutsideBot struct {
	ID       string
	VenueID  int64
	Name     string
	URL      string
	Miss     string
	MissedAt int64
}

// OutsideBots lists a venue's by name.
func (tx *Tx) OutsideBots(venue int64) (bots []OutsideBot, err error) {
	err = tx.orm.Where("venue_id = ?", venue).Order("LOWER(name)").Find(&bots).Error
	return bots, err
}

// SaveOutsideBot adds a bot, or replaces the one with its id.
func (tx *Tx) SaveOutsideBot(b OutsideBot) error { return tx.orm.Save(&b).Error }

// DeleteOutsideBot removes a venue's bot, if it is there.
func (tx *Tx) DeleteOutsideBot(venue int64, id string) error {
	_, err := tx.exec("DELETE FROM outside_bots WHERE venue_id = ? AND id = ?", venue, id)
	return err
}

// NoteOutsideMiss keeps why a bot has just failed to play.
func (tx *Tx) NoteOutsideMiss(id, cause string, at time.Time) error {
	_, err := tx.exec("UPDATE outside_bots SET miss = ?, missed_at = ? WHERE id = ?", cause, at.Unix(), id)
	return err
}
