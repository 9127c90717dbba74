package playerpages

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/rating"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
)

// rules are the figures that the pages state. A Margin is two deviations.
type rules struct{ Margin, Opponents, ResultsADay int }

var ladderRules = rules{2 * rating.SettledDeviation, rating.LeastOpponents, rating.ResultsADay}

type ladder struct {
	Label text.Message
	Rungs []players.Rung
}

func labelled(ladders []players.Ladder) (shown []ladder) {
	for _, l := range ladders {
		shown = append(shown, ladder{wording.Variant(l.Variant), l.Rungs})
	}
	return shown
}

func (p pages) ratings(c echo.Context) error {
	venue, err := p.venues.ByPage(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	ladders, err := p.players.Ladders(c.Request().Context(), venue.ID)
	if err != nil {
		return err
	}
	page := map[string]any{"Venue": venue, "Ladders": labelled(ladders), "Rules": ladderRules, "OwnerPage": ""}
	if _, err := p.players.Owner(c.Request(), venue); err == nil {
		page["OwnerPage"] = paths.RatingsOwner(venue.PageID)
	} else if !errors.Is(err, access.ErrNotSignedIn) {
		return err
	}
	return p.site.Render(c, http.StatusOK, "ratings", page)
}
