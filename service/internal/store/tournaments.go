package store

import "time"

// Tournament is a tournament's row. State is its JSON.
type Tournament struct {
	ID               string
	VenueID          int64
	BeganAt, EndedAt int64
	NeedsBots        bool
	State            []byte
}

// AddTournament stores a new one.
func (tx *Tx) AddTournament(t Tournament) error { return tx.orm.Create(&t).Error }

// SaveTournament stores what can change. One that had already ended keeps the time of that.
func (tx *Tx) SaveTournament(t Tournament) error {
	_, err := tx.exec(`UPDATE tournaments SET state = ?, needs_bots = ?,
		ended_at = CASE WHEN ended_at > 0 AND ? THEN ended_at ELSE ? END WHERE id = ?`,
		t.State, t.NeedsBots, t.EndedAt > 0, t.EndedAt, t.ID)
	return err
}

// Tournament finds one by its id, or returns ErrNotFound.
func (tx *Tx) Tournament(id string) (t Tournament, err error) {
	err = tx.scan("SELECT id, venue_id, began_at, ended_at, needs_bots, state FROM tournaments WHERE id = ?",
		[]any{id}, &t.ID, &t.VenueID, &t.BeganAt, &t.EndedAt, &t.NeedsBots, &t.State)
	return t, err
}

// Tournaments lists up to limit of a venue's, or with -1 all: those that go on, the oldest first,
// and then those that have ended after a time, the latest first.
func (tx *Tx) Tournaments(venue int64, endedAfter time.Time, limit int) (all []Tournament, err error) {
	err = tx.orm.Where("venue_id = ? AND (ended_at = 0 OR ended_at > ?)", venue, endedAfter.Unix()).
		Order("ended_at > 0, ended_at DESC, began_at, id").Limit(limit).Find(&all).Error
	return all, err
}

// TournamentsForBots lists the ids of those in which two bots have a match to play.
func (tx *Tx) TournamentsForBots() (ids []string, err error) {
	err = tx.orm.Raw("SELECT id FROM tournaments WHERE needs_bots ORDER BY began_at, id").Scan(&ids).Error
	return ids, err
}

// HiddenPlayers lists the keys and account names of those who wish to be hidden at a venue.
func (tx *Tx) HiddenPlayers(venue int64) (hidden []Player, err error) {
	err = tx.orm.Raw(`SELECT h.avatar, coalesce(p.account, '') AS account FROM hidden_players h
		LEFT JOIN players p ON p.venue_id = h.venue_id AND p.avatar = h.avatar WHERE h.venue_id = ?`, venue).Scan(&hidden).Error
	return hidden, err
}
