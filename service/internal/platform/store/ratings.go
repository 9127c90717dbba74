package store

// Rating is a player's in one variant, after one rated result.
type Rating struct {
	VenueID         int64
	Avatar, Variant string
	// Results and Wins are those so far.
	Results, Wins int
	Latest        bool
	GameID        string
	RatedAt       int64
	// Gain is what this result added to the Rating.
	Rating, Gain, Deviation, Volatility float64
}

// Rating is a player's latest, or ErrNotFound.
func (tx *Tx) Rating(venue int64, avatar, variant string) (Rating, error) {
	r := Rating{VenueID: venue, Avatar: avatar, Variant: variant, Latest: true}
	err := tx.scan(`SELECT results, wins, game_id, rated_at, rating, gain, deviation, volatility FROM ratings
		WHERE venue_id = ? AND avatar = ? AND variant = ? ORDER BY results DESC LIMIT 1`, []any{venue, avatar, variant},
		&r.Results, &r.Wins, &r.GameID, &r.RatedAt, &r.Rating, &r.Gain, &r.Deviation, &r.Volatility)
	return r, err
}

// AddRating makes a rating the player's latest.
func (tx *Tx) AddRating(r Rating) error {
	_, err := tx.exec("UPDATE ratings SET latest = ? WHERE venue_id = ? AND avatar = ? AND variant = ? AND results = ?",
		false, r.VenueID, r.Avatar, r.Variant, r.Results-1)
	if err != nil {
		return err
	}
	r.Latest = true
	return tx.orm.Create(&r).Error
}

// RatingHistory lists a player's last few ratings, the latest first.
func (tx *Tx) RatingHistory(venue int64, avatar, variant string, limit int) (history []Rating, err error) {
	err = tx.orm.Where("venue_id = ? AND avatar = ? AND variant = ?", venue, avatar, variant).
		Order("results DESC").Limit(limit).Find(&history).Error
	return history, err
}

// RatingAfter is the rating that a game left a player with, or ErrNotFound if it changed none.
func (tx *Tx) RatingAfter(gameID, avatar string) (r Rating, err error) {
	err = tx.orm.Take(&r, "game_id = ? AND avatar = ?", gameID, avatar).Error
	return r, err
}

// Rung is a player on a ladder.
type Rung struct {
	Rating Rating `gorm:"embedded"`
	Name   string
}

// Ladder lists the highest ratings of those who have so many results and are not hidden.
func (tx *Tx) Ladder(venue int64, variant string, results, limit int) (rungs []Rung, err error) {
	err = tx.orm.Raw(`SELECT r.*, p.name FROM ratings r JOIN players p ON p.venue_id = r.venue_id AND p.avatar = r.avatar
		WHERE r.venue_id = ? AND r.variant = ? AND r.latest AND r.results >= ?
			AND NOT EXISTS (SELECT 1 FROM hidden_players h WHERE h.venue_id = r.venue_id AND h.avatar = r.avatar)
		ORDER BY r.rating DESC, r.rated_at LIMIT ?`, venue, variant, results, limit).Scan(&rungs).Error
	return rungs, err
}
