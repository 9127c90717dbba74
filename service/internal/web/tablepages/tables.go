// Package tablepages serves the pages of venues and of their tables, and the socket behind the latter.
package tablepages

import (
	"errors"
	"io"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/remotebots"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
	"github.com/glowgammon/glowgammon/service/internal/web/socket"
)

type pages struct {
	site     *site.Site
	db       *store.DB
	tables   *tables.Tables
	hub      *socket.Hub
	director *tournaments.Tournaments
	links    *access.Links
	bots     *remotebots.Register
	random   io.Reader
}

// Add adds the routes.
func Add(s *site.Site, db *store.DB, links *access.Links, ts *tables.Tables, hub *socket.Hub, d *tournaments.Tournaments, bots *remotebots.Register, source io.Reader) {
	p := pages{s, db, ts, hub, d, links, bots, source}
	s.GET("/table/:page", p.table)
	s.GET("/table/:page/socket", p.socket)
	s.GET("/venue/of/:subject", p.findVenue)
	s.GET("/venue/:id", p.venue)
	s.POST("/venue/:id", p.saveVenue)
	s.POST("/venue/:id/tables", p.startTable)
	s.ListedVenues = p.listedVenues
}

// tablePage is what the socket cannot tell a table's page.
type tablePage struct {
	tables.Snapshot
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
	page := tablePage{Snapshot: s, Title: title(s)}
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

func title(s tables.Snapshot) string {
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

func (p pages) arrive(c echo.Context) (tables.Snapshot, tables.Visitor, error) {
	s, err := p.tables.See(c.Request().Context(), c.Param("page"))
	if err != nil {
		return s, tables.Visitor{}, err
	}
	visitor, err := p.visitor(c, s.Record.VenueID, presentedToken(c))
	return s, visitor, err
}
