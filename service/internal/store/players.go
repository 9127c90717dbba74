package store

// Player is an avatar whom a venue knows.
type Player struct {
	VenueID int64
	Avatar  string
	// Name is what they last went by. Account, their legacy name, and Page are empty until they ask for their page.
	Name, Account, Page string
}

// Player finds an avatar at a venue, or returns ErrNotFound.
func (tx *Tx) Player(venue int64, avatar string) (p Player, err error) {
	err = tx.orm.Take(&p, "venue_id = ? AND avatar = ?", venue, avatar).Error
	return p, err
}

// PlayerByPage finds whose page this is, or returns ErrNotFound.
func (tx *Tx) PlayerByPage(page string) (p Player, err error) {
	err = tx.orm.Take(&p, "page = ? AND page <> ''", page).Error
	return p, err
}

// MeetPlayer adds a player or brings their names up to date. A page, once given, stays.
func (tx *Tx) MeetPlayer(p Player) error {
	_, err := tx.exec(`INSERT INTO players (venue_id, avatar, name, account, page) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (venue_id, avatar) DO UPDATE SET name = excluded.name,
			account = coalesce(nullif(excluded.account, ''), players.account), page = coalesce(nullif(players.page, ''), excluded.page)`,
		p.VenueID, p.Avatar, p.Name, p.Account, p.Page)
	return err
}

// ErasePlayer deletes an avatar's names, page, ratings and wish to be hidden.
func (tx *Tx) ErasePlayer(venue int64, avatar string) error {
	for _, table := range []string{"players", "ratings", "hidden_players"} {
		if _, err := tx.exec("DELETE FROM "+table+" WHERE venue_id = ? AND avatar = ?", venue, avatar); err != nil {
			return err
		}
	}
	return nil
}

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

// ObjectsMentioning lists the ids of a venue's records of one kind whose state or last reply holds
// a text. Every record holds the empty one.
func (tx *Tx) ObjectsMentioning(venue int64, kind, text string) (ids []string, err error) {
	holds := "instr(state, ?) > 0 OR instr(reply, ?) > 0"
	if tx.postgres {
		holds = "position(convert_to(?, 'UTF8') IN state) > 0 OR position(convert_to(?, 'UTF8') IN reply) > 0"
	}
	err = tx.orm.Model(&Object{}).Where("venue_id = ? AND kind = ?", venue, kind).Where(holds, text, text).
		Order("id").Pluck("id", &ids).Error
	return ids, err
}

// EraseSeats ends a player's leases on a venue's seats.
func (tx *Tx) EraseSeats(venue int64, player string) error {
	_, err := tx.exec("DELETE FROM seat_leases WHERE player = ? AND object_id IN (SELECT id FROM objects WHERE venue_id = ?)", player, venue)
	return err
}

// VenueName is what the operator called a venue.
func (tx *Tx) VenueName(venue int64) (name string, err error) {
	err = tx.scan("SELECT name FROM venues WHERE id = ?", []any{venue}, &name)
	return name, err
}
