package playerpages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// resultsToBeListed keeps one lucky win off the top of a ladder.
	resultsToBeListed = 5
	longestLadder     = 100
)

type ladder struct {
	Label string
	Rungs []store.Rung
	// Reader is the key of the player whose row is marked.
	Reader string
}

// ladders has one for each variant in which anyone is listed.
func ladders(tx *store.Tx, venue int64, reader string) (found []ladder, err error) {
	for _, variant := range engine.Variants() {
		rungs, err := tx.Ladder(venue, variant.String(), resultsToBeListed, longestLadder)
		if err != nil {
			return nil, err
		}
		if len(rungs) > 0 {
			found = append(found, ladder{wording.Variant(variant).String(), rungs, reader})
		}
	}
	return found, nil
}

func (p pages) ratings(c echo.Context) error {
	page := struct {
		Venue   store.VenuePage
		Ladders []ladder
		Needed  int
	}{Needed: resultsToBeListed}
	err := p.read(c, func(tx *store.Tx) (err error) {
		if page.Venue, err = tx.VenuePage(c.Param("id")); err == nil {
			page.Ladders, err = ladders(tx, page.Venue.VenueID, "")
		}
		return err
	})
	if err != nil {
		return err
	}
	return p.site.Render(c, http.StatusOK, "ratings", page)
}
