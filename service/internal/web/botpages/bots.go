// Package botpages serves the page on which an owner registers a venue's outside bots.
package botpages

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/remotebots"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

type pages struct {
	site     *site.Site
	register *remotebots.Register
}

// path is reached from any of an owner's pages, by the subject that they are signed in to.
func path(subject string) string { return "/owner/bots/" + subject }

// Add adds the routes.
func Add(s *site.Site, register *remotebots.Register) {
	p, at := pages{s, register}, path(":subject")
	s.GET(at, p.forOwner(func(c echo.Context, venue int64) error { return p.show(c, venue, page{}) }))
	s.POST(at, p.forOwner(p.save))
	s.POST(at+"/:bot/try", p.forOwner(p.try))
	s.POST(at+"/:bot/remove", p.forOwner(p.remove))
}

func (p pages) forOwner(handle func(c echo.Context, venue int64) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		grant, err := p.site.SignedIn(c, c.Param("subject"), access.Owner)
		if err != nil {
			return err
		}
		return handle(c, grant.Venue)
	}
}

type page struct {
	At, Subject string
	Bots        []listed
	Patience    float64
	// Problem is why the form, with its Name and Address, was refused.
	Problem, Name, Address string
	// Tried is the bot that Trials are of.
	Tried  string
	Trials []trial
}

// listed shows only the host of an address, since the rest may be a secret.
type listed struct {
	ID, Name, Host, Miss string
	MissedAt             time.Time
}

type trial struct {
	Passed bool
	Text   string
}

func (p pages) show(c echo.Context, venue int64, shown page) error {
	bots, err := p.register.List(c.Request().Context(), venue)
	if err != nil {
		return err
	}
	for _, b := range bots {
		address, err := url.Parse(b.URL)
		if err != nil {
			return err
		}
		shown.Bots = append(shown.Bots, listed{b.ID, b.Name, address.Host, b.Miss, time.Unix(b.MissedAt, 0).UTC()})
	}
	shown.Subject, shown.At, shown.Patience = c.Param("subject"), path(c.Param("subject")), remotebots.Timeout.Seconds()
	status := http.StatusOK
	if shown.Problem != "" {
		status = http.StatusUnprocessableEntity
	}
	return p.site.Render(c, status, "outside-bots", shown)
}

func (p pages) save(c echo.Context, venue int64) error {
	name, address := c.FormValue("name"), c.FormValue("address")
	saved, err := p.register.Save(c.Request().Context(), venue, name, address)
	if refused, ok := refusal.From(err); ok {
		return p.show(c, venue, page{Problem: refused.Error(), Name: name, Address: address})
	} else if err != nil {
		return err
	}
	return p.site.Done(c, path(c.Param("subject")), text.Plain(saved.Name+" is under Bot Level on all of your boards."))
}

func (p pages) remove(c echo.Context, venue int64) error {
	if err := p.register.Remove(c.Request().Context(), venue, c.Param("bot")); err != nil {
		return err
	}
	return p.site.Done(c, path(c.Param("subject")), text.Plain("Removed."))
}

func (p pages) try(c echo.Context, venue int64) error {
	shown := page{Tried: c.Param("bot")}
	for _, variant := range engine.Variants() {
		game, began := wording.Variant(variant).String(), time.Now()
		dice, play, err := p.register.Try(c.Request().Context(), venue, shown.Tried, variant)
		result := trial{true, fmt.Sprintf("%s: it played %s as %s, in %d ms.", game, dice, play, time.Since(began).Milliseconds())}
		if miss, ok := errors.AsType[*remotebots.Miss](err); ok {
			result = trial{false, fmt.Sprintf("%s: %s.", game, miss)}
		} else if err != nil {
			return err
		}
		shown.Trials = append(shown.Trials, result)
	}
	return p.show(c, venue, shown)
}
