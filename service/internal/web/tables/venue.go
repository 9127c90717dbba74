package tables

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/live"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

// A venue's page shows so many boards, the last used first, and so many games between strangers on the web.
const (
	boardsShown   = 48
	webGamesShown = 12
)

// findVenue leads from any of an owner's pages to the venue's.
func (p pages) findVenue(c echo.Context) error {
	grant, err := p.site.SignedIn(c, c.Param("subject"), auth.Owner)
	if err != nil {
		return err
	}
	var venue store.VenuePage
	err = p.db.Write(c.Request().Context(), func(tx *store.Tx) (err error) {
		venue, err = tx.EnsureVenuePage(grant.Venue, auth.NewID(p.tables.Chance))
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
	_, err := p.tables.Links.Session(c.Request(), func(g auth.Grant) bool { return g.Role == auth.Owner && g.Venue == venue.VenueID })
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
	live.Sight
	Title, Terms string
}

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
	boards, err := p.hub.List(ctx, venue.VenueID, object.Board, boardsShown)
	if err != nil {
		return err
	}
	onWeb, err := p.hub.WebTables(ctx, venue.VenueID)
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
	if page.OutsideBots, err = p.tables.Outside.Players(ctx, venue.VenueID); err != nil {
		return err
	}
	for _, s := range slices.Concat(boards, onWeb) {
		t := &s.Table
		shown := card{Sight: s.ForWatchers(), Title: title(s)}
		if t.Stage != table.Idle {
			shown.Terms = scene.Terms(t.Terms)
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
		venue.ID, notice = auth.NewID(p.tables.Chance), "This page has a new link, and the old one no longer works."
	} else {
		venue.Listed, venue.Guests = c.FormValue("listed") != "", c.FormValue("guests") != ""
	}
	if err := p.db.Write(c.Request().Context(), func(tx *store.Tx) error { return tx.SaveVenuePage(venue) }); err != nil {
		return err
	}
	return p.site.Done(c, "/venue/"+venue.ID, notice)
}

// gameForm is the choices for a new game, as they were sent.
type gameForm struct {
	Name, Opponent, Level, Length, Variant string
	Problem                                string
}

func (gameForm) Levels() []bot.Level        { return bot.Levels() }
func (gameForm) Lengths() []int             { return table.MatchLengths }
func (gameForm) Variants() []engine.Variant { return scene.Variants() }

func (gameForm) Label(v engine.Variant) string { return scene.StyleOf(v).Label }

// bot finds one of ours by its level, or an outside one by its id.
func (f gameForm) bot(outsiders []table.Player) (table.Player, error) {
	var level bot.Level
	if level.UnmarshalText([]byte(cmp.Or(f.Level, string(bot.Default)))) == nil {
		return table.Bot(level), nil
	}
	if i := slices.IndexFunc(outsiders, func(p table.Player) bool { return p.Outside == f.Level }); i >= 0 {
		return outsiders[i], nil
	}
	return table.Player{}, table.Refusal("There is no bot of that level.")
}

// read gives no rival for a game with a friend. What is left out has its usual value.
func (f gameForm) read(outsiders []table.Player) (rival table.Player, terms table.Terms, err error) {
	switch f.Opponent {
	case "friend":
	case "bot", "":
		if rival, err = f.bot(outsiders); err != nil {
			return rival, terms, err
		}
	default:
		return rival, terms, table.Refusal("The opponent is either the bot or a friend.")
	}
	terms.Length, err = strconv.Atoi(cmp.Or(f.Length, "0"))
	if err != nil || (terms.Length != 0 && !slices.Contains(table.MatchLengths, terms.Length)) {
		return rival, terms, table.Refusal("There is no match of that length.")
	}
	if f.Variant != "" && terms.Variant.UnmarshalText([]byte(f.Variant)) != nil {
		return rival, terms, table.Refusal("There is no game of that name.")
	}
	return rival, terms, nil
}

func (p pages) startTable(c echo.Context) error {
	venue, err := p.venueOf(c)
	if err != nil {
		return err
	}
	if !venue.Guests {
		return web.Refuse(http.StatusForbidden, "This venue offers no games on the web. Its tables can still be watched.")
	}
	visitor, err := p.visitor(c, venue.VenueID, p.guestToken(c))
	if err != nil {
		return err
	}
	form := gameForm{
		Name: c.FormValue("name"), Opponent: c.FormValue("opponent"), Level: c.FormValue("level"),
		Length: c.FormValue("length"), Variant: c.FormValue("variant"),
	}
	outsiders, err := p.tables.Outside.Players(c.Request().Context(), venue.VenueID)
	if err != nil {
		return err
	}
	host, badName := visitor.Player(form.Name)
	rival, terms, badTerms := form.read(outsiders)
	page, status := "", http.StatusUnprocessableEntity
	if err = errors.Join(badName, badTerms); err == nil {
		status = http.StatusTooManyRequests
		page, err = p.hub.Start(c.Request().Context(), venue.VenueID, host, rival, terms)
	}
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		form.Problem = string(refusal)
		return p.showVenue(c, status, venue, form)
	} else if err != nil {
		return err
	}
	p.remember(c, venueCookie, venue.ID)
	return c.Redirect(http.StatusSeeOther, "/table/"+page)
}
