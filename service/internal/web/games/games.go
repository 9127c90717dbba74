// Package games serves a finished game's page with its files, and the statistics of a venue's dice.
package games

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/player"
	"github.com/glowgammon/glowgammon/service/internal/review"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

// Pages are open to anyone who has their link.
type Pages struct {
	Site    *web.Site
	DB      *store.DB
	Links   *auth.Links
	Reviews *review.Queue
}

// Add adds the routes.
func (p Pages) Add() {
	p.Site.GET("/game/:id", p.opened(p.page))
	p.Site.GET("/game/:id/replay.json", p.opened(replay))
	p.Site.GET("/game/:id/review.json", p.opened(p.verdicts))
	p.Site.GET("/game/:id/match.mat", p.opened(mat))
	p.Site.GET("/game/:id/proof.json", p.opened(proof))
	// A game's link is shared freely, so it must not give away the venue's.
	p.Site.GET("/game/:id/dice", p.opened(func(c echo.Context, g game) error {
		return p.dice(c, g.Stored.VenueID, link{"/game/" + g.Stored.ID, "Back to the game"})
	}))
	p.Site.GET("/venue/:id/dice", p.venueDice)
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

func (p Pages) opened(handle func(echo.Context, game) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		g, err := p.open(c)
		if err != nil {
			return err
		}
		return handle(c, g)
	}
}

func (p Pages) open(c echo.Context) (g game, err error) {
	ctx := c.Request().Context()
	var stored store.Game
	err = p.DB.Read(ctx, func(tx *store.Tx) (err error) {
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
	grant, err := p.Links.Session(c.Request(), func(grant auth.Grant) bool { return grant.Role == auth.Player && grant.Venue == stored.VenueID })
	if err != nil && !errors.Is(err, auth.ErrNotSignedIn) {
		return g, err
	}
	err = p.DB.Read(ctx, func(tx *store.Tx) (err error) {
		if g.Reader, err = tx.Player(stored.VenueID, grant.Avatar); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		g.Names, err = player.Names(tx, stored, grant.Avatar)
		return err
	})
	g.hidden = [2]bool{g.Names[0] == player.HiddenName, g.Names[1] == player.HiddenName}
	if g.Names[0] == g.Names[1] {
		g.Names[0], g.Names[1] = g.Names[0]+" (red)", g.Names[1]+" (white)"
	}
	return g, err
}

// mat fails only for a game that a rehearsal began from a set position.
func (g game) mat() ([]byte, error) {
	record := engine.MatchRecord{Players: g.Names}
	for _, stored := range g.match {
		played, err := review.Read(stored)
		if err != nil {
			return nil, err
		}
		record.Games = append(record.Games, played.Record)
	}
	return record.Mat()
}

func mat(c echo.Context, g game) error {
	file, err := g.mat()
	if err != nil {
		return web.Refuse(http.StatusConflict, "There is no .mat file: "+err.Error()+".")
	}
	offer(c, g.match[0], ".mat")
	return c.Blob(http.StatusOK, echo.MIMETextPlainCharsetUTF8, file)
}

func proof(c echo.Context, g game) error {
	offer(c, g.Stored, "-dice.json")
	return c.JSONPretty(http.StatusOK, g.Proof(), "  ")
}

// offer makes the response a download, named so that a folder of them sorts by date.
func offer(c echo.Context, g store.Game, suffix string) {
	name := fmt.Sprintf("glowgammon-%s-%.4s%s", time.Unix(g.BeganAt, 0).UTC().Format(time.DateOnly), g.ID, suffix)
	c.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
}
