// Package tournamentpages serves a tournament's live page, and the pages on which an owner runs them.
package tournamentpages

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/feature/venues"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

type pages struct {
	site        *site.Site
	links       *access.Links
	tournaments *tournaments.Tournaments
	players     *players.Players
	venues      *venues.Venues
}

// Add adds the pages to a site.
func Add(s *site.Site, links *access.Links, ts *tournaments.Tournaments, ps *players.Players, vs *venues.Venues) {
	p := pages{s, links, ts, ps, vs}
	s.GET(paths.Tournament(":id"), p.public)
	s.POST(paths.Tournament(":id")+"/entry", p.entry)
	s.GET(paths.TournamentsOf(":subject"), func(c echo.Context) error { return p.list(c, nil) })
	s.POST(paths.TournamentsOf(":subject"), p.create)
	s.GET(paths.TournamentOwner(":id"), func(c echo.Context) error { return p.manage(c, nil) })
	for path, act := range actions {
		s.POST(paths.TournamentOwner(":id")+"/"+path, func(c echo.Context) error { return p.act(c, act) })
	}
}

// find gives the tournament that the path names.
func (p pages) find(c echo.Context) (*tournament.Tournament, error) {
	return p.tournaments.Find(c.Request().Context(), c.Param("id"))
}

func (p pages) owner(c echo.Context, venue int64) (access.Grant, error) {
	return p.links.Session(c.Request(), func(g access.Grant) bool { return g.Role == access.Owner && g.Venue == venue })
}

// player is the visitor as an entrant, or access.ErrNotSignedIn.
func (p pages) player(c echo.Context, venue int64) (tournament.Entrant, error) {
	known, err := p.players.SignedIn(c.Request(), venue)
	return tournament.Person(known.Avatar, known.Account), err
}

type publicPage struct {
	view
	Venue    venues.Venue
	IsOwner  bool
	SignedIn bool
	// MayEnter, MayWithdraw and Outlook are for the signed-in player.
	MayEnter, MayWithdraw bool
	Outlook               text.Message
}

func (p pages) public(c echo.Context) error {
	t, err := p.find(c)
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
	_, err = p.owner(c, t.Venue)
	page.IsOwner = err == nil
	if page.Venue, err = p.venues.ByID(c.Request().Context(), t.Venue); err != nil {
		return err
	}
	if err := p.tournaments.Veil(c.Request().Context(), t); err != nil {
		return err
	}
	page.view = viewOf(c, t, t.Path(), me)
	return p.site.Render(c, http.StatusOK, "tournament", page)
}

// entry signs the visitor up, or withdraws them.
func (p pages) entry(c echo.Context) error {
	t, err := p.find(c)
	if err != nil {
		return err
	}
	person, err := p.player(c, t.Venue)
	if err != nil {
		return err
	}
	ctx, notice := c.Request().Context(), text.New("tournament-page.entered")
	if seen := c.FormValue("withdraw"); seen == "" {
		err = p.tournaments.SignUp(ctx, t, person)
	} else {
		notice = text.New("tournament-page.withdrawn")
		err = p.tournaments.Change(ctx, t.ID, func(t *tournament.Tournament) error {
			if err := stillIs(t, seen); err != nil {
				return err
			}
			return t.DropOut(t.Find(person))
		})
	}
	if refused, ok := refusal.From(err); ok {
		return refusal.Forbidden.Because(refused.Reason)
	} else if err != nil {
		return err
	}
	return p.site.Done(c, t.Path(), notice)
}

// stillIs holds the status that a form was made for against the present one: after the start, a withdrawal costs more.
func stillIs(t *tournament.Tournament, seen string) error {
	if seen != string(t.Status()) {
		return refusal.New(text.ID("tournament-page.moved-on", t.Status()))
	}
	return nil
}
