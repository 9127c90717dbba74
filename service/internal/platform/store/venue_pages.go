package store

// VenuePage is a venue as the web shows it.
type VenuePage struct {
	ID      string
	VenueID int64
	Name    string
	Listed  bool
	Guests  bool
}

const selectVenuePage = "SELECT p.id, p.venue_id, v.name, p.listed, p.guests FROM venue_pages p JOIN venues v ON v.id = p.venue_id WHERE "

func (tx *Tx) venuePageWhere(condition string, arg any) (p VenuePage, err error) {
	err = tx.scan(selectVenuePage+condition, []any{arg}, &p.ID, &p.VenueID, &p.Name, &p.Listed, &p.Guests)
	return p, err
}

// VenuePage finds a page by its id, or returns ErrNotFound.
func (tx *Tx) VenuePage(id string) (VenuePage, error) { return tx.venuePageWhere("p.id = ?", id) }

// PageOfVenue finds a venue's page, or returns ErrNotFound if nobody has asked for it yet.
func (tx *Tx) PageOfVenue(venue int64) (VenuePage, error) {
	return tx.venuePageWhere("p.venue_id = ?", venue)
}

// EnsureVenuePage finds a venue's page, or makes it with the fresh id.
func (tx *Tx) EnsureVenuePage(venue int64, fresh string) (VenuePage, error) {
	_, err := tx.exec("INSERT INTO venue_pages (id, venue_id, listed, guests) VALUES (?, ?, ?, ?) ON CONFLICT (venue_id) DO NOTHING",
		fresh, venue, false, true)
	if err != nil {
		return VenuePage{}, err
	}
	return tx.PageOfVenue(venue)
}

// SaveVenuePage stores a venue's choices and its page's id.
func (tx *Tx) SaveVenuePage(p VenuePage) error {
	_, err := tx.exec("UPDATE venue_pages SET id = ?, listed = ?, guests = ? WHERE venue_id = ?", p.ID, p.Listed, p.Guests, p.VenueID)
	return err
}

// ListedVenues lists, by name, those that their owners have put on the front page.
func (tx *Tx) ListedVenues() (pages []VenuePage, err error) {
	err = tx.orm.Raw(selectVenuePage + "p.listed ORDER BY v.folded").Scan(&pages).Error
	return pages, err
}

// VenueName is what the operator called a venue.
func (tx *Tx) VenueName(venue int64) (name string, err error) {
	err = tx.scan("SELECT name FROM venues WHERE id = ?", []any{venue}, &name)
	return name, err
}
