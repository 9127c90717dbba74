package tournamentpages

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// form is why a post was refused, if it was, and what had been typed, so that it is not lost.
type form struct {
	Problem string
	Typed   url.Values
}

func formOf(c echo.Context, problem string) (f form, status int) {
	if problem == "" {
		return f, http.StatusOK
	}
	return form{problem, c.Request().PostForm}, http.StatusUnprocessableEntity
}

type listPage struct {
	form
	Subject     string
	Tournaments []*tournament.Tournament
	Variants    map[string]string
}

// list shows a venue's tournaments to one who comes from any of its owner's pages.
func (p pages) list(c echo.Context, problem string) error {
	const shown = 60
	grant, err := p.site.SignedIn(c, c.Param("subject"), access.Owner)
	if err != nil {
		return err
	}
	page := listPage{Subject: grant.Subject, Variants: map[string]string{}}
	for _, v := range engine.Variants() {
		page.Variants[v.String()] = wording.Variant(v).String()
	}
	err = p.director.DB.Read(c.Request().Context(), func(tx *store.Tx) (err error) {
		page.Tournaments, err = tournaments.List(tx, grant.Venue, time.Time{}, shown)
		return err
	})
	if err != nil {
		return err
	}
	var status int
	page.form, status = formOf(c, problem)
	return p.site.Render(c, status, "tournaments", page)
}

func (p pages) create(c echo.Context) error {
	grant, err := p.site.SignedIn(c, c.Param("subject"), access.Owner)
	if err != nil {
		return err
	}
	terms := table.Terms{Length: number(c, "length")}
	if terms.Variant.UnmarshalText([]byte(cmp.Or(c.FormValue("variant"), engine.Backgammon.String()))) != nil {
		return p.list(c, "There is no game of that name.")
	}
	t, err := tournament.New(c.FormValue("name"), tournament.Format(c.FormValue("format")), terms)
	if err == nil {
		err = p.director.Create(c.Request().Context(), grant.Venue, t)
	}
	if refused, ok := refusal.From(err); ok {
		return p.list(c, refused.Error())
	} else if err != nil {
		return err
	}
	return p.site.Done(c, ownerPath(t), text.Plain("It is open for entries. Players sign up at any board, under More... and Tournaments."))
}

// number reads a whole number from a form. Anything else is -1, which no field accepts.
func number(c echo.Context, field string) int {
	n, err := strconv.Atoi(strings.TrimSpace(c.FormValue(field)))
	if err != nil {
		return -1
	}
	return n
}

type managePage struct {
	view
	form
	Subject, Link string
	// Bots are those that could still be entered.
	Bots []table.Player
	// Withdrawable and Readmittable are the entrants of a tournament that has started.
	Withdrawable, Readmittable []side
	Edit                       *edit
}

// edit is the form for one match's result.
type edit struct {
	match
	Round, Seen string
	Result      *tournament.Result
}

// seen sums up a match, so that a form which was made before its result came cannot overwrite it.
func seen(m tournament.Match) string { return fmt.Sprint(m.Result) }

func (p pages) manage(c echo.Context, problem string) error {
	var bots []table.Player
	t, err := p.read(c, func(tx *store.Tx, t *tournament.Tournament) (err error) {
		bots, err = tournaments.Bots(tx, t.Venue)
		return err
	})
	if err != nil {
		return err
	}
	grant, err := p.signedIn(c, access.Owner, t.Venue)
	if err != nil {
		return err
	}
	page := managePage{view: viewOf(c, t, ownerPath(t), tournament.Nobody), Subject: grant.Subject, Link: p.site.Origin(c) + t.Path()}
	for _, bot := range bots {
		if t.Find(tournament.Entrant{Bot: bot}) == tournament.Nobody {
			page.Bots = append(page.Bots, bot)
		}
	}
	stillIn := t.Remaining()
	for i, e := range t.Entrants {
		if stillIn[i] {
			page.Withdrawable = append(page.Withdrawable, page.People[i])
		} else if e.Left > 0 && !e.Erased() {
			page.Readmittable = append(page.Readmittable, page.People[i])
		}
	}
	if m, paired := t.Between(number(c, "a"), number(c, "b")); paired {
		page.Edit = &edit{page.match(m), t.RoundName(m.Round), seen(m), m.Result}
	}
	var status int
	page.form, status = formOf(c, problem)
	return p.site.Render(c, status, "tournament-owner", page)
}

func (p pages) act(c echo.Context, act action) error {
	t, err := p.read(c, nil)
	if err != nil {
		return err
	}
	if _, err := p.signedIn(c, access.Owner, t.Venue); err != nil {
		return err
	}
	var notice string
	err = p.change(c, func(tx *store.Tx, t *tournament.Tournament) (err error) {
		notice, err = act(request{c, tx, p.director, t})
		return err
	})
	if refused, ok := refusal.From(err); ok {
		return p.manage(c, refused.Error())
	} else if err != nil {
		return err
	}
	return p.site.Done(c, ownerPath(t), text.Plain(notice))
}
