package players

import (
	"context"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// ResultsToBeListed keeps one lucky win off the top of a ladder.
	ResultsToBeListed = 5
	longestLadder     = 100
)

// Ladder ranks a venue's players in one variant.
type Ladder struct {
	Variant engine.Variant
	Rungs   []Rung
}

// Rung is a player on a ladder.
type Rung struct {
	Name   string
	Rating Rating
	// Own marks the reader's.
	Own bool
}

// Venue is a venue as its page names it.
type Venue struct {
	ID           int64
	PageID, Name string
}

// Venue finds the venue that has this page.
func (ps *Players) Venue(ctx context.Context, pageID string) (Venue, error) {
	var page store.VenuePage
	err := ps.db.Read(ctx, func(tx *store.Tx) (err error) {
		page, err = tx.VenuePage(pageID)
		return store.IfMissing(err, refusal.ErrNothingHere)
	})
	return Venue{page.VenueID, page.ID, page.Name}, err
}

// Ladders has one for each variant in which anyone is listed.
func (ps *Players) Ladders(ctx context.Context, venue int64) (found []Ladder, err error) {
	err = ps.db.Read(ctx, func(tx *store.Tx) error {
		found, err = ladders(tx, venue, "")
		return err
	})
	return found, err
}

func ladders(tx *store.Tx, venue int64, reader string) (found []Ladder, err error) {
	for _, variant := range engine.Variants() {
		rungs, err := tx.Ladder(venue, variant.String(), ResultsToBeListed, longestLadder)
		if err != nil {
			return nil, err
		}
		ladder := Ladder{Variant: variant}
		for _, r := range rungs {
			ladder.Rungs = append(ladder.Rungs, Rung{r.Name, ratingOf(r.Rating), r.Rating.Avatar == reader})
		}
		if len(rungs) > 0 {
			found = append(found, ladder)
		}
	}
	return found, nil
}
