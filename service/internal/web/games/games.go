// Package games serves a finished game's page with its files, and the statistics of a venue's dice.
package games

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/player"
	"github.com/glowgammon/glowgammon/service/internal/review"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

type pages struct {
	site    *web.Site
	db      *store.DB
	links   *auth.Links
	reviews *review.Queue
}

// Add adds the routes, which are open to anyone who has their link.
func Add(site *web.Site, db *store.DB, links *auth.Links, reviews *review.Queue) {
	p := pages{site, db, links, reviews}
	site.GET("/game/:id", p.opened(p.page))
	site.GET("/game/:id/replay.json", p.opened(replay))
	site.GET("/game/:id/review.json", p.opened(p.verdicts))
	site.GET("/game/:id/match.mat", p.opened(mat))
	site.GET("/game/:id/proof.json", p.opened(proof))
	// A game's link is shared freely, so it must not give away the venue's.
	site.GET("/game/:id/dice", p.opened(func(c echo.Context, g game) error {
		return p.dice(c, g.Stored.VenueID, link{"/game/" + g.Stored.ID, "Back to the game"})
	}))
	site.GET("/venue/:id/dice", p.venueDice)
}

// game is a game as one reader sees it.
type game struct {
	review.Game
	Names [2]string
	// hidden marks the players who are not named to this reader.
	hidden [2]bool
	// Reader is who is signed in at the game's venue, if anyone.
	Reader store.Player
	// match is the games of its match that have ended, this one included.
	match []store.Game
}

func (p pages) opened(handle func(echo.Context, game) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		g, err := p.open(c)
		if err != nil {
			return err
		}
		return handle(c, g)
	}
}

func (p pages) open(c echo.Context) (g game, err error) {
	ctx := c.Request().Context()
	var stored store.Game
	err = p.db.Read(ctx, func(tx *store.Tx) (err error) {
		if stored, err = tx.Game(c.Param("id")); err == nil {
			g.match, err = tx.GamesOfMatch(stored.MatchID)
		}
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return g, web.Refuse(http.StatusNotFound, "No finished game has this address. It may be incomplete, or its player may have deleted their data.")
	} else if err != nil {
		return g, err
	}
	if g.Game, err = review.Read(stored); err != nil {
		return g, err
	}
	if g.Reader, err = player.SignedIn(c.Request(), p.db, p.links, stored.VenueID); err != nil && !errors.Is(err, auth.ErrNotSignedIn) {
		return g, err
	}
	err = p.db.Read(ctx, func(tx *store.Tx) (err error) {
		g.Names, err = player.Names(tx, stored, g.Reader.Avatar)
		return err
	})
	g.hidden = [2]bool{g.Names[0] == player.HiddenName, g.Names[1] == player.HiddenName}
	if g.Names[0] == g.Names[1] {
		g.Names[0], g.Names[1] = g.Names[0]+" (red)", g.Names[1]+" (white)"
	}
	return g, err
}
