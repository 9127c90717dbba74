// Package players serves a player's own page, and a venue's ratings.
package players

import (
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/player"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

// Pages are the players' own, which need a sign-in, and the ladders.
type Pages struct {
	Site    *web.Site
	Players *player.Players
	Now     func() time.Time
}

// Add adds the routes.
func (p Pages) Add() {
	p.Site.GET("/player/:page", p.own(p.page))
	p.Site.POST("/player/:page/hide", p.own(p.hide))
	p.Site.GET("/player/:page/delete", p.own(func(c echo.Context, me store.Player) error {
		return p.Site.Render(c, http.StatusOK, "player-delete", me)
	}))
	p.Site.POST("/player/:page/delete", p.own(p.erase))
	p.Site.GET("/venue/:id/ratings", p.ratings)
}

func (p Pages) read(c echo.Context, read func(*store.Tx) error) error {
	return p.Players.DB.Read(c.Request().Context(), read)
}

// own lets only the page's player through.
func (p Pages) own(handle func(echo.Context, store.Player) error) echo.HandlerFunc {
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
		_, err = p.Players.Links.Session(c.Request(), func(grant auth.Grant) bool {
			return grant.Role == auth.Player && grant.Venue == me.VenueID && grant.Avatar == me.Avatar
		})
		if err != nil {
			return err
		}
		return handle(c, me)
	}
}

func (p Pages) hide(c echo.Context, me store.Player) error {
	notice, known := map[string]string{
		"yes": "You are hidden. Scoreboards in the world catch up within five minutes.",
		"no":  "Your name is shown again.",
	}[c.FormValue("hidden")]
	if !known {
		return web.Refuse(http.StatusBadRequest, "The form did not say whether to hide you, so nothing was changed.")
	}
	if err := p.Players.Hide(c.Request().Context(), me, c.FormValue("hidden") == "yes"); err != nil {
		return err
	}
	return p.Site.Done(c, "/player/"+me.Page, notice)
}

func (p Pages) erase(c echo.Context, me store.Player) error {
	if err := p.Players.Erase(c.Request().Context(), me); err != nil {
		return err
	}
	p.Site.SignOut(c)
	return p.Site.Done(c, "/", "Your data at this venue is deleted, and you are signed out.")
}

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
	for _, variant := range scene.Variants() {
		rungs, err := tx.Ladder(venue, variant.String(), resultsToBeListed, longestLadder)
		if err != nil {
			return nil, err
		}
		if len(rungs) > 0 {
			found = append(found, ladder{scene.StyleOf(variant).Label, rungs, reader})
		}
	}
	return found, nil
}

func (p Pages) ratings(c echo.Context) error {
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
	return p.Site.Render(c, http.StatusOK, "ratings", page)
}

// optional is nil also if nothing was found.
func optional(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}
