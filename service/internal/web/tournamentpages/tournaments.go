// Package tournamentpages serves a tournament's live page, and the pages on which an owner runs them.
package tournamentpages

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

type pages struct {
	site     *site.Site
	links    *access.Links
	director *tournaments.Tournaments
}

// Add adds the pages to a site.
func Add(s *site.Site, links *access.Links, d *tournaments.Tournaments) {
	p := pages{s, links, d}
	s.GET("/tournament/:id", p.public)
	s.POST("/tournament/:id/entry", p.entry)
	s.GET("/tournaments/of/:subject", func(c echo.Context) error { return p.list(c, "") })
	s.POST("/tournaments/of/:subject", p.create)
	s.GET("/owner/tournament/:id", func(c echo.Context) error { return p.manage(c, "") })
	for path, act := range actions {
		s.POST("/owner/tournament/:id/"+path, func(c echo.Context) error { return p.act(c, act) })
	}
}

// read loads the tournament that the path names, and whatever else a page needs beside it.
func (p pages) read(c echo.Context, also func(*store.Tx, *tournament.Tournament) error) (t *tournament.Tournament, err error) {
	err = p.director.DB.Read(c.Request().Context(), func(tx *store.Tx) error {
		if t, err = p.director.Load(tx, c.Param("id")); err != nil || also == nil {
			return err
		}
		return also(tx, t)
	})
	return t, err
}

func (p pages) change(c echo.Context, change func(*store.Tx, *tournament.Tournament) error) error {
	return p.director.DB.Write(c.Request().Context(), func(tx *store.Tx) error {
		return p.director.Change(tx, c.Param("id"), func(t *tournament.Tournament) error { return change(tx, t) })
	})
}

func (p pages) signedIn(c echo.Context, role access.Role, venue int64) (access.Grant, error) {
	return p.links.Session(c.Request(), func(g access.Grant) bool { return g.Role == role && g.Venue == venue })
}

// player is the visitor as an entrant, or auth.ErrNotSignedIn.
func (p pages) player(c echo.Context, venue int64) (tournament.Entrant, error) {
	known, err := players.SignedIn(c.Request(), p.director.DB, p.links, venue)
	return tournament.Person(known.Avatar, known.Account), err
}

type publicPage struct {
	view
	VenuePage store.VenuePage
	IsOwner   bool
	SignedIn  bool
	// MayEnter, MayWithdraw and Outlook are for the signed-in player.
	MayEnter, MayWithdraw bool
	Outlook               string
}

func (p pages) public(c echo.Context) error {
	t, err := p.read(c, nil)
	if err != nil {
		return err
	}
	var page publicPage
	me := tournament.Nobody
	if person, err := p.player(c, t.Venue); err == nil {
		me = t.Find(person)
		page.SignedIn, page.MayEnter = true, me == tournament.Nobody && t.Status() == tournament.Open
		page.MayWithdraw, page.Outlook = t.StillIn(me) && !t.Cancelled, t.Outlook(me)
	} else if !errors.Is(err, access.ErrNotSignedIn) {
		return err
	}
	_, err = p.signedIn(c, access.Owner, t.Venue)
	page.IsOwner = err == nil
	err = p.director.DB.Read(c.Request().Context(), func(tx *store.Tx) error {
		// The venue's link is its owner's to share, unless it is on the front page anyway.
		if venue, err := tx.PageOfVenue(t.Venue); err == nil && venue.Listed {
			page.VenuePage = venue
		} else if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		return tournaments.Veil(tx, t)
	})
	if err != nil {
		return err
	}
	page.view = viewOf(c, t, t.Path(), me)
	return p.site.Render(c, http.StatusOK, "tournament", page)
}

// entry signs the visitor up, or withdraws them.
func (p pages) entry(c echo.Context) error {
	t, err := p.read(c, nil)
	if err != nil {
		return err
	}
	person, err := p.player(c, t.Venue)
	if err != nil {
		return err
	}
	notice := "You are entered. Once it has started, sit down with your opponent at any of the venue's boards."
	change := func(t *tournament.Tournament) error {
		t.Recognise(person)
		return t.Enter(person)
	}
	if seen := c.FormValue("withdraw"); seen == "" {
		err = p.director.DB.Read(c.Request().Context(), func(tx *store.Tx) error { return tournaments.Admit(tx, t.Venue, person) })
	} else {
		notice = "You have withdrawn."
		change = func(t *tournament.Tournament) error { return withdraw(t, t.Find(person), seen) }
	}
	if err == nil {
		err = p.change(c, func(_ *store.Tx, t *tournament.Tournament) error { return change(t) })
	}
	if refused, ok := refusal.From(err); ok {
		return site.Refuse(http.StatusForbidden, refused.Error())
	} else if err != nil {
		return err
	}
	return p.site.Done(c, t.Path(), text.Plain(notice))
}

// withdraw holds the stage that the form was made for against the present one: after the start, it costs more.
func withdraw(t *tournament.Tournament, entrant int, seen string) error {
	if seen != string(t.Status()) {
		return refusal.Invalid.Because(text.Plain("The tournament is " + string(t.Status()) + " now. Look at it again first."))
	}
	return t.Withdraw(entrant)
}
