// Package gamepages serves a finished game's page with its files, and the statistics of a venue's dice.
package gamepages

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

type pages struct {
	site    *site.Site
	db      *store.DB
	links   *access.Links
	reviews *reviews.Queue
}

// Add adds the routes, which are open to anyone who has their link.
func Add(s *site.Site, db *store.DB, links *access.Links, reviews *reviews.Queue) {
	p := pages{s, db, links, reviews}
	s.GET("/game/:id", p.opened(p.page))
	s.GET("/game/:id/replay.json", p.opened(replay))
	s.GET("/game/:id/review.json", p.opened(p.verdicts))
	s.GET("/game/:id/match.mat", p.opened(mat))
	s.GET("/game/:id/proof.json", p.opened(proof))
	// A game's link is shared freely, so it must not give away the venue's.
	s.GET("/game/:id/dice", p.opened(func(c echo.Context, g game) error {
		return p.dice(c, g.Stored.VenueID, link{"/game/" + g.Stored.ID, "Back to the game"})
	}))
	s.GET("/venue/:id/dice", p.venueDice)
}

// game is a game as one reader sees it.
type game struct {
	reviews.Game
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
		return g, site.Refuse(http.StatusNotFound, "No finished game has this address. It may be incomplete, or its player may have deleted their data.")
	} else if err != nil {
		return g, err
	}
	if g.Game, err = reviews.Read(stored); err != nil {
		return g, err
	}
	if g.Reader, err = players.SignedIn(c.Request(), p.db, p.links, stored.VenueID); err != nil && !errors.Is(err, access.ErrNotSignedIn) {
		return g, err
	}
	err = p.db.Read(ctx, func(tx *store.Tx) (err error) {
		g.Names, err = players.Names(tx, stored, g.Reader.Avatar)
		return err
	})
	g.hidden = [2]bool{g.Names[0] == people.Hidden.String(), g.Names[1] == people.Hidden.String()}
	if g.Names[0] == g.Names[1] {
		g.Names[0], g.Names[1] = g.Names[0]+" (red)", g.Names[1]+" (white)"
	}
	return g, err
}
