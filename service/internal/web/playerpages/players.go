// Package playerpages serves a player's own page, and a venue's ratings.
package playerpages

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

type pages struct {
	site    *site.Site
	players *players.Players
	now     func() time.Time
}

// Add adds the routes. All but the ladders' need a sign-in.
func Add(s *site.Site, players *players.Players, now func() time.Time) {
	p := pages{s, players, now}
	s.GET("/player/:page", p.own(p.page))
	s.POST("/player/:page/hide", p.own(p.hide))
	s.GET("/player/:page/delete", p.own(func(c echo.Context, me store.Player) error {
		return p.site.Render(c, http.StatusOK, "player-delete", me)
	}))
	s.POST("/player/:page/delete", p.own(p.erase))
	s.GET("/venue/:id/ratings", p.ratings)
}

func (p pages) read(c echo.Context, read func(*store.Tx) error) error {
	return p.players.DB.Read(c.Request().Context(), read)
}

// own lets only the page's player through.
func (p pages) own(handle func(echo.Context, store.Player) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var me store.Player
		err := p.read(c, func(tx *store.Tx) (err error) {
			me, err = tx.PlayerByPage(c.Param("page"))
			return err
		})
		if err != nil {
			return err
		}
		// One avatar may be signed in at several venues.
		_, err = p.players.Links.Session(c.Request(), func(grant access.Grant) bool {
			return grant.Role == access.Player && grant.Venue == me.VenueID && grant.Avatar == me.Avatar
		})
		if err != nil {
			return err
		}
		return handle(c, me)
	}
}

func (p pages) hide(c echo.Context, me store.Player) error {
	notice, known := map[string]string{
		"yes": "You are hidden. Scoreboards in the world catch up within five minutes.",
		"no":  "Your name is shown again.",
	}[c.FormValue("hidden")]
	if !known {
		return site.Refuse(http.StatusBadRequest, "The form did not say whether to hide you, so nothing was changed.")
	}
	if err := p.players.Hide(c.Request().Context(), me, c.FormValue("hidden") == "yes"); err != nil {
		return err
	}
	return p.site.Done(c, "/player/"+me.Page, text.Plain(notice))
}

func (p pages) erase(c echo.Context, me store.Player) error {
	if err := p.players.Erase(c.Request().Context(), me); err != nil {
		return err
	}
	p.site.SignOut(c)
	return p.site.Done(c, "/", text.Plain("Your data at this venue is deleted, and you are signed out."))
}
