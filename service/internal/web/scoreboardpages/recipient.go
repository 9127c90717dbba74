package scoreboardpages

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

// askRecipient is where a mail's link leads. It only asks, since mail scanners follow links too.
func (p pages) askRecipient(c echo.Context) error {
	token := c.QueryParam("token")
	return expired(p.league.Read(c.Request().Context(), c.Param("page"), func(board *leagues.Scoreboard) error {
		if err := board.CheckToken(token); err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard-mail", map[string]any{
			"Name": board.Settings.Name, "Public": paths.Scoreboard(board.Page()), "Token": token,
			"Email": board.Delivery.Email, "Confirmed": board.Delivery.Confirmed,
		})
	}))
}

func (p pages) hearRecipient(c echo.Context) error {
	accept := c.FormValue("accept") != ""
	err := p.league.Change(c.Request().Context(), c.Param("page"), func(board *leagues.Scoreboard) error {
		return board.AnswerMail(c.FormValue("token"), accept)
	})
	if err != nil {
		return expired(err)
	}
	notice := "No more mail will come from this scoreboard."
	if accept {
		notice = "Your address is confirmed."
	}
	return p.site.Done(c, paths.Scoreboard(c.Param("page")), text.Plain(notice))
}

func expired(err error) error {
	if _, ok := errors.AsType[leagues.Refusal](err); ok {
		return site.Refuse(http.StatusForbidden, "This link has expired. Enter the address on the owner's page for a new one.")
	}
	return err
}
