package tablepages

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
)

// gameForm is the choices for a new game, as they were sent.
type gameForm struct {
	Name, Opponent, Level, Length, Variant string
	Problem                                string
}

func (gameForm) Levels() []bot.Level        { return bot.Levels() }
func (gameForm) Lengths() []int             { return table.MatchLengths }
func (gameForm) Variants() []engine.Variant { return engine.Variants() }

func (gameForm) Label(v engine.Variant) string { return wording.Variant(v).String() }

// bot finds one of ours by its level, or an outside one by its id.
func (f gameForm) bot(outsiders []table.Player) (table.Player, error) {
	var level bot.Level
	if level.UnmarshalText([]byte(cmp.Or(f.Level, string(bot.Default)))) == nil {
		return table.Bot(level), nil
	}
	if i := slices.IndexFunc(outsiders, func(p table.Player) bool { return p.Outside == f.Level }); i >= 0 {
		return outsiders[i], nil
	}
	return table.Player{}, refusal.Invalid.Because(text.Plain("There is no bot of that level."))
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
		return rival, terms, refusal.Invalid.Because(text.Plain("The opponent is either the bot or a friend."))
	}
	terms.Length, err = strconv.Atoi(cmp.Or(f.Length, "0"))
	if err != nil || (terms.Length != 0 && !slices.Contains(table.MatchLengths, terms.Length)) {
		return rival, terms, refusal.Invalid.Because(text.Plain("There is no match of that length."))
	}
	if f.Variant != "" && terms.Variant.UnmarshalText([]byte(f.Variant)) != nil {
		return rival, terms, refusal.Invalid.Because(text.Plain("There is no game of that name."))
	}
	return rival, terms, nil
}

func (p pages) startTable(c echo.Context) error {
	venue, err := p.venueOf(c)
	if err != nil {
		return err
	}
	if !venue.Guests {
		return tables.ErrNoWebGames
	}
	visitor, err := p.visitor(c, venue.VenueID, p.guestToken(c))
	if err != nil {
		return err
	}
	form := gameForm{
		Name: c.FormValue("name"), Opponent: c.FormValue("opponent"), Level: c.FormValue("level"),
		Length: c.FormValue("length"), Variant: c.FormValue("variant"),
	}
	outsiders, err := p.bots.Players(c.Request().Context(), venue.VenueID)
	if err != nil {
		return err
	}
	host, badName := visitor.Player(form.Name)
	rival, terms, badTerms := form.read(outsiders)
	page, status := "", http.StatusUnprocessableEntity
	if err = errors.Join(badName, badTerms); err == nil {
		status = http.StatusTooManyRequests
		page, err = p.tables.Start(c.Request().Context(), venue.VenueID, host, rival, terms)
	}
	if refused, ok := refusal.From(err); ok {
		form.Problem = refused.Error()
		return p.showVenue(c, status, venue, form)
	} else if err != nil {
		return err
	}
	p.remember(c, venueCookie, venue.ID)
	return c.Redirect(http.StatusSeeOther, "/table/"+page)
}
