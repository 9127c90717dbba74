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
	return tx.orm.Delete(&OutsideBot{}, "venue_id = ? AND id = ?", venue, id).Error
}

// NoteOutsideMiss keeps why a bot has just failed to play.
func (tx *Tx) NoteOutsideMiss(id, cause string, at time.Time) error {
	return tx.orm.Model(&OutsideBot{ID: id}).Updates(OutsideBot{Miss: cause, MissedAt: at.Unix()}).Error
}
