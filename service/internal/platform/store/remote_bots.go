package store

import "time"

// RemoteBot is a program that a venue's owner has registered. Its URL may hold a secret.
type RemoteBot struct {
	ID       string
	VenueID  int64
	Name     string
	URL      string
	Miss     string
	MissedAt int64
}

// TableName is what the manual calls them.
func (RemoteBot) TableName() string { return "outside_bots" }

// RemoteBots lists a venue's by name.
func (tx *Tx) RemoteBots(venue int64) (bots []RemoteBot, err error) {
	err = tx.orm.Where("venue_id = ?", venue).Order("LOWER(name)").Find(&bots).Error
	return bots, err
}

// SaveRemoteBot adds a bot, or replaces the one with its id.
func (tx *Tx) SaveRemoteBot(b RemoteBot) error { return tx.orm.Save(&b).Error }

// DeleteRemoteBot removes a venue's bot, if it is there.
func (tx *Tx) DeleteRemoteBot(venue int64, id string) error {
	return tx.orm.Delete(&RemoteBot{}, "venue_id = ? AND id = ?", venue, id).Error
}

// NoteRemoteMiss keeps why a bot has just failed to play.
func (tx *Tx) NoteRemoteMiss(id, cause string, at time.Time) error {
	return tx.orm.Model(&RemoteBot{ID: id}).Updates(RemoteBot{Miss: cause, MissedAt: at.Unix()}).Error
}
