// Package tables serves the pages of venues and of their tables, and the socket behind the latter.
package tables

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/director"
	"github.com/glowgammon/glowgammon/service/internal/live"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

type pages struct {
	site     *web.Site
	db       *store.DB
	tables   *play.Tables
	hub      *live.Hub
	director *director.Director
}

// Add adds the routes.
func Add(site *web.Site, db *store.DB, tables *play.Tables, hub *live.Hub, d *director.Director) {
	p := pages{site, db, tables, hub, d}
	site.GET("/table/:page", p.table)
	site.GET("/table/:page/socket", p.socket)
	site.GET("/venue/of/:subject", p.findVenue)
	site.GET("/venue/:id", p.venue)
	site.POST("/venue/:id", p.saveVenue)
	site.POST("/venue/:id/tables", p.startTable)
	site.ListedVenues = p.listedVenues
}

// tablePage is what the socket cannot tell a table's page.
type tablePage struct {
	live.Sight
	Title string
	// Invited says that the link holds the open seat's invitation, and Lapsed that it holds another.
	Invited, Lapsed bool
	// SignedInAs is the name of one who could sit down as themselves.
	SignedInAs string
	Venue      store.VenuePage
}

func (p pages) table(c echo.Context) error {
	s, visitor, err := p.arrive(c)
	if err != nil {
		return err
	}
	page := tablePage{Sight: s, Title: title(s)}
	invitation, seated := c.QueryParam("invitation"), s.SeatOf(visitor) >= 0
	page.Invited = s.Invites(invitation)
	page.Lapsed = invitation != "" && !page.Invited && !seated
	if page.Invited {
		p.guestToken(c)
	}
	if visitor.Avatar != "" && visitor.Avatar != s.Table.Players[0].ID && (page.Invited || s.HasBoard()) {
		page.SignedInAs = visitor.Name
	}
	var venue store.VenuePage
	err = p.db.Read(c.Request().Context(), func(tx *store.Tx) (err error) {
		venue, err = tx.PageOfVenue(s.Record.VenueID)
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	// A table's link goes to any bystander, and must not give away an unlisted venue's.
	if venue.Listed || cookie(c, venueCookie) == venue.ID {
		page.Venue = venue
	}
	return p.site.Render(c, http.StatusOK, "table", page)
}

func title(s live.Sight) string {
	if s.HasBoard() && s.Record.Name != "" {
		return s.Record.Name
	}
	return "A table on the web"
}

func (p pages) socket(c echo.Context) error {
	s, visitor, err := p.arrive(c)
	if err == nil {
		p.hub.Serve(c.Response(), c.Request(), p.site.Origin(c), s, visitor)
	}
	return err
}

func (p pages) arrive(c echo.Context) (live.Sight, live.Visitor, error) {
	s, err := p.hub.See(c.Request().Context(), c.Param("page"))
	if err != nil {
		return s, live.Visitor{}, err
	}
	visitor, err := p.visitor(c, s.Record.VenueID, presentedToken(c))
	return s, visitor, err
}
