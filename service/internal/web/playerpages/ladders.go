package playerpages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
)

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
	venue, err := p.players.Venue(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	ladders, err := p.players.Ladders(c.Request().Context(), venue.ID)
	if err != nil {
		return err
	}
	return p.site.Render(c, http.StatusOK, "ratings", map[string]any{"Venue": venue, "Ladders": labelled(ladders), "Needed": players.ResultsToBeListed})
}
