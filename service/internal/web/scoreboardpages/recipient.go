package scoreboardpages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

// askRecipient is where a mail's link leads. It only asks, since mail scanners follow links too.
func (p pages) askRecipient(c echo.Context) error {
	token := c.QueryParam("token")
	return p.leagues.Read(c.Request().Context(), c.Param("page"), func(league *leagues.Scoreboard) error {
		if err := league.CheckToken(token); err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard-mail", map[string]any{
			"Name": league.Settings.Name, "Public": paths.Scoreboard(league.PageID()), "Token": token,
			"Email": league.Delivery.Email, "Confirmed": league.Delivery.Confirmed,
		})
	})
}

func (p pages) hearRecipient(c echo.Context) error {
	accept := c.FormValue("accept") != ""
	err := p.leagues.Change(c.Request().Context(), c.Param("page"), func(league *leagues.Scoreboard) error {
		return league.AnswerMail(c.FormValue("token"), accept)
	})
	if err != nil {
		return err
	}
	notice := text.New("scoreboard-page.mail-stopped")
	if accept {
		notice = text.New("scoreboard-page.mail-confirmed")
	}
	return p.site.Done(c, paths.Scoreboard(c.Param("page")), notice)
}
