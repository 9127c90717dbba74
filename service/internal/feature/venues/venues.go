// Package venues keeps each venue's page: its link, and what its owner has chosen for it.
package venues

import (
	"context"
	"io"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Venue is a venue as the web shows it.
type Venue struct {
	ID     int64
	PageID string
	Name   string
	Settings
}

// Settings are what an owner chooses for a venue's page.
type Settings struct {
	// Listed puts it on the front page.
	Listed bool
	// Guests lets its visitors start games.
	Guests bool
}

func fromRow(row store.VenuePage) Venue {
	return Venue{row.VenueID, row.ID, row.Name, Settings{row.Listed, row.Guests}}
}

// Venues looks after the pages of all venues.
type Venues struct {
	db     *store.DB
	random io.Reader
}

// New draws the pages' ids from source.
func New(db *store.DB, source io.Reader) *Venues { return &Venues{db, source} }

// ByPage finds the venue that a link names, or returns refusal.ErrNothingHere.
func (vs *Venues) ByPage(ctx context.Context, pageID string) (venue Venue, err error) {
	err = vs.db.Read(ctx, func(tx *store.Tx) error {
		row, err := tx.VenuePage(pageID)
		venue = fromRow(row)
		return store.IfMissing(err, refusal.ErrNothingHere)
	})
	return venue, err
}

// ByID gives the zero Venue if no owner has asked for its page yet.
func (vs *Venues) ByID(ctx context.Context, id int64) (venue Venue, err error) {
	err = vs.db.Read(ctx, func(tx *store.Tx) error {
		row, err := tx.PageOfVenue(id)
		venue = fromRow(row)
		return store.IfMissing(err, nil)
	})
	return venue, err
}

// Listed gives, by name, those that their owners have put on the front page.
func (vs *Venues) Listed(ctx context.Context) (listed []Venue, err error) {
	err = vs.db.Read(ctx, func(tx *store.Tx) error {
		rows, err := tx.ListedVenues()
		for _, row := range rows {
			listed = append(listed, fromRow(row))
		}
		return err
	})
	return listed, err
}

// EnsurePage gives a venue a page if it has none, and returns the page's id.
func (vs *Venues) EnsurePage(ctx context.Context, id int64) (pageID string, err error) {
	err = vs.db.Write(ctx, func(tx *store.Tx) error {
		row, err := tx.EnsureVenuePage(id, random.ID(vs.random))
		pageID = row.ID
		return err
	})
	return pageID, err
}

// Configure lets change alter a venue's settings as they are by now.
func (vs *Venues) Configure(ctx context.Context, pageID string, change func(*Settings)) error {
	return vs.update(ctx, pageID, func(v *Venue) { change(&v.Settings) })
}

// Relink gives a page a new id, and so ends the old link.
func (vs *Venues) Relink(ctx context.Context, pageID string) (fresh string, err error) {
	fresh = random.ID(vs.random)
	return fresh, vs.update(ctx, pageID, func(v *Venue) { v.PageID = fresh })
}

func (vs *Venues) update(ctx context.Context, pageID string, change func(*Venue)) error {
	return vs.db.Write(ctx, func(tx *store.Tx) error {
		row, err := tx.VenuePage(pageID)
		if err != nil {
			return store.IfMissing(err, refusal.ErrNothingHere)
		}
		v := fromRow(row)
		change(&v)
		return tx.SaveVenuePage(store.VenuePage{ID: v.PageID, VenueID: v.ID, Listed: v.Listed, Guests: v.Guests})
	})
}
