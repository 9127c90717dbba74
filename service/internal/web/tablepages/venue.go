package tablepages

import (
	"context"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/web/socket"
)

// A venue's page shows so many boards, the last used first, and so many games between strangers on the web.
const (
	boardsShown   = 48
	webGamesShown = 12
)

// findVenue leads from any of an owner's pages to the venue's.
func (p pages) findVenue(c echo.Context) error {
	grant, err := p.site.SignedIn(c, c.Param("subject"), access.Owner)
	if err != nil {
		return err
	}
	var venue store.VenuePage
	err = p.db.Write(c.Request().Context(), func(tx *store.Tx) (err error) {
		venue, err = tx.EnsureVenuePage(grant.Venue, random.ID(p.random))
		return err
	})
	if err != nil {
		return err
	}
	return c.Redirect(http.StatusSeeOther, "/venue/"+venue.ID)
}

func (p pages) listedVenues(ctx context.Context) (venues []store.VenuePage, err error) {
	err = p.db.Read(ctx, func(tx *store.Tx) error {
		venues, err = tx.ListedVenues()
		return err
	})
	return venues, err
}

func (p pages) venueOf(c echo.Context) (venue store.VenuePage, err error) {
	err = p.db.Read(c.Request().Context(), func(tx *store.Tx) error {
		venue, err = tx.VenuePage(c.Param("id"))
		return err
	})
	return venue, err
}

// owns is nil for one who is signed in as the owner of any of the venue's objects.
func (p pages) owns(c echo.Context, venue store.VenuePage) error {
	_, err := p.links.Session(c.Request(), func(g access.Grant) bool { return g.Role == access.Owner && g.Venue == venue.VenueID })
	return err
}

type venuePage struct {
	store.VenuePage
	Link       string
	IsOwner    bool
	SignedInAs string
	// Mine are the visitor's own games, and Tables the rest.
	Mine, Tables []card
	Form         gameForm
	OutsideBots  []table.Player
	Tournaments  []*tournament.Tournament
}

// card is a table in a list.
type card struct {
	tables.Snapshot
	Title, Terms string
}

// Still is the table as its script draws it.
func (c card) Still() string { return socket.Still(c.Snapshot) }

func (p pages) venue(c echo.Context) error {
	venue, err := p.venueOf(c)
	if err != nil {
		return err
	}
	return p.showVenue(c, http.StatusOK, venue, gameForm{Level: string(bot.Default)})
}

func (p pages) showVenue(c echo.Context, status int, venue store.VenuePage, form gameForm) error {
	ctx := c.Request().Context()
	visitor, err := p.visitor(c, venue.VenueID, presentedToken(c))
	if err != nil {
		return err
	}
	boards, err := p.tables.Boards(ctx, venue.VenueID, boardsShown)
	if err != nil {
		return err
	}
	onWeb, err := p.tables.WebTables(ctx, venue.VenueID)
	if err != nil {
		return err
	}
	page := venuePage{
		VenuePage: venue, Link: p.site.Origin(c) + "/venue/" + venue.ID, IsOwner: p.owns(c, venue) == nil,
		SignedInAs: visitor.Name, Form: form,
	}
	if page.Tournaments, err = p.director.Shown(ctx, venue.VenueID); err != nil {
		return err
	}
	if page.OutsideBots, err = p.bots.Players(ctx, venue.VenueID); err != nil {
		return err
	}
	for _, s := range slices.Concat(boards, onWeb) {
		t := &s.Table
		shown := card{Snapshot: s.ForWatchers(), Title: title(s)}
		if t.Stage != table.Idle {
			shown.Terms = wording.Terms(t.Terms).String()
		}
		switch {
		case t.Occupied() && s.SeatOf(visitor) != engine.Nobody:
			page.Mine = append(page.Mine, shown)
		case s.HasBoard() && (t.Stage != table.Idle || s.Record.AttachPoint == 0),
			s.InUse() && t.Stage != table.Waiting && len(page.Tables) < len(boards)+webGamesShown:
			page.Tables = append(page.Tables, shown)
		}
	}
	return p.site.Render(c, status, "venue", page)
}

func (p pages) saveVenue(c echo.Context) error {
	venue, err := p.venueOf(c)
	if err != nil {
		return err
	}
	if err := p.owns(c, venue); err != nil {
		return err
	}
	notice := "Saved."
	if c.FormValue("relink") != "" {
		venue.ID, notice = random.ID(p.random), "This page has a new link, and the old one no longer works."
	} else {
		venue.Listed, venue.Guests = c.FormValue("listed") != "", c.FormValue("guests") != ""
	}
	if err := p.db.Write(c.Request().Context(), func(tx *store.Tx) error { return tx.SaveVenuePage(venue) }); err != nil {
		return err
	}
	return p.site.Done(c, "/venue/"+venue.ID, text.Plain(notice))
}
