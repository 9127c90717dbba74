// Package scoreboardpages serves a scoreboard's public pages and its owner's.
package scoreboardpages

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

type pages struct {
	site   *site.Site
	league *leagues.Leagues
}

// Add adds the pages to a site.
func Add(s *site.Site, l *leagues.Leagues) {
	p := pages{s, l}
	public, owner := paths.Scoreboard(":page"), paths.ScoreboardOwner(":page")
	s.GET("/scoreboards", p.directory)
	s.GET(public, p.lists)
	s.GET(public+"/bare", p.bare)
	s.GET(public+"/scores.csv", p.csv)
	s.GET(public+"/scores.json", p.json)
	s.GET(public+"/mail", p.askRecipient)
	s.POST(public+"/mail", p.hearRecipient)

	for _, t := range []tab{playersTab, playerTab, resultsTab, importTab, seasonsTab, settingsTab, sendingTab, logTab} {
		s.GET(owner+t.path, func(c echo.Context) error { return p.show(c, t, "") })
		for path, act := range t.actions {
			s.POST(owner+t.path+path, func(c echo.Context) error { return p.act(c, t, act) })
		}
	}
	s.Upload(owner+importTab.path, p.preview)
	s.Upload(owner+importTab.path+"/apply", p.apply)
}

// tab is one of the owner's pages, with what its forms do.
type tab struct {
	path, template string
	ownerOnly      bool
	load           func(request) (any, error)
	actions        map[string]action // by the path below the tab's
}

// action makes a form's change, and says what was done.
type action func(request) (notice string, err error)

// request is a visit to a tab by someone who may run the scoreboard.
type request struct {
	echo.Context
	board *leagues.Scoreboard
}

func (r request) isOwner() bool { return r.board.Actor.Avatar == r.board.Owner() }

// number reads a form's whole number. An empty one is 0.
func (r request) number(field, what string) (int, error) {
	text := strings.TrimSpace(r.FormValue(field))
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil && text != "" {
		return 0, leagues.Refusal(what + " must be a whole number")
	}
	return int(n), nil
}

// id reads the number of a player, an entry or a sheet. A damaged one finds nothing.
func id(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// ownerView is what an owner's template is given.
type ownerView struct {
	Page       string
	Board      *leagues.Scoreboard // only for its settings: its read is over
	Public, At string              // the paths of the public page and of the owner's
	Tab        string
	IsOwner    bool
	Problem    string
	Data       any
	typed      url.Values
}

// Value gives what was typed into a form that was refused, so that it is not lost, or else the stored value.
func (v ownerView) Value(field string, stored any) any {
	if v.typed.Has(field) {
		return v.typed.Get(field)
	}
	return stored
}

// signedIn finds the visitor's sign-in, and returns a function that holds it against the
// scoreboard as it is now: the disc may have changed hands, or a manager been dismissed.
func (p pages) signedIn(c echo.Context, t tab) (func(*leagues.Scoreboard) (request, error), error) {
	grant, err := p.site.SignedIn(c, c.Param("page"), access.Owner, access.Manager)
	return func(board *leagues.Scoreboard) (request, error) {
		r := request{c, board}
		switch {
		case grant.Venue != board.Venue() || !board.Admit(leagues.Actor{Avatar: grant.Avatar}):
			return r, site.Refuse(http.StatusForbidden, "Only the scoreboard's owner and managers can open this page.")
		case t.ownerOnly && !r.isOwner():
			return r, site.Refuse(http.StatusForbidden, "Only the scoreboard's owner can open this page.")
		}
		return r, nil
	}, err
}

func (p pages) show(c echo.Context, t tab, problem string) error {
	admit, err := p.signedIn(c, t)
	if err != nil {
		return err
	}
	page := c.Param("page")
	view := ownerView{Page: page, Public: paths.Scoreboard(page), At: paths.ScoreboardOwner(page), Tab: t.path, Problem: problem}
	err = p.league.Read(c.Request().Context(), page, func(board *leagues.Scoreboard) error {
		r, err := admit(board)
		if err == nil {
			view.Board, view.IsOwner = board, r.isOwner()
			view.Data, err = t.load(r)
		}
		return err
	})
	if refusal, ok := errors.AsType[leagues.Refusal](err); ok {
		view.Problem, err = string(refusal), nil
	}
	if err != nil {
		return err
	}
	status := http.StatusOK
	if view.Problem != "" {
		status, view.typed = http.StatusUnprocessableEntity, c.Request().Form
	}
	return p.site.Render(c, status, t.template, view)
}

func (p pages) act(c echo.Context, t tab, act action) error {
	admit, err := p.signedIn(c, t)
	if err != nil {
		return err
	}
	var notice string
	err = p.league.Change(c.Request().Context(), c.Param("page"), func(board *leagues.Scoreboard) error {
		r, err := admit(board)
		if err == nil {
			notice, err = act(r)
		}
		return err
	})
	if refusal, ok := errors.AsType[leagues.Refusal](err); ok {
		return p.show(c, t, string(refusal))
	}
	if err != nil {
		return err
	}
	if c.Param("player") != "" {
		t = playersTab // the player may be gone
	}
	return p.site.Done(c, paths.ScoreboardOwner(c.Param("page"))+t.path, text.Plain(notice))
}
