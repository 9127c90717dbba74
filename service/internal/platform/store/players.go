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
	for _, table := range []string{"players", "hidden_players"} {
		if err := tx.orm.Table(table).Delete(&Player{}, "venue_id = ? AND avatar = ?", venue, avatar).Error; err != nil {
			return err
		}
	}
	return tx.eraseFromRatings(venue, avatar)
}
