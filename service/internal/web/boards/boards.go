// Package boards serves the page on which a board's owner and managers change it.
package boards

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

type pages struct {
	site   *web.Site
	db     *store.DB
	tables *play.Tables
}

// Add adds the page to a site.
func Add(site *web.Site, db *store.DB, tables *play.Tables) {
	p := pages{site, db, tables}
	site.GET("/board/:page", func(c echo.Context) error { return p.show(c, "") })
	site.POST("/board/:page/settings", func(c echo.Context) error { return p.save(c, saveSettings) })
	site.POST("/board/:page/rules", func(c echo.Context) error { return p.save(c, saveRules) })
}

// visit is a request by the board's owner or by a manager.
type visit struct {
	record store.Object
	state  *play.State
	avatar string
	owns   bool
	form   url.Values
}

// admit holds the sign-in against the board as it is now: a manager may have been dismissed.
func (p pages) admit(c echo.Context) (v visit, err error) {
	grant, err := p.site.SignedIn(c, c.Param("page"), auth.Owner, auth.Manager)
	if err != nil {
		return v, err
	}
	err = p.db.Read(c.Request().Context(), func(tx *store.Tx) (err error) {
		v.record, err = tx.TableByPage(c.Param("page"))
		return err
	})
	if err != nil {
		return v, err
	}
	if v.state, err = play.ReadState(v.record.State); err != nil {
		return v, err
	}
	v.avatar, v.owns, v.form = grant.Avatar, grant.Avatar == v.record.Owner, c.Request().PostForm
	if grant.Venue != v.record.VenueID || !v.owns && !v.state.Rules.Manages(grant.Avatar) {
		return v, web.Refuse(http.StatusForbidden, "Only the board's owner and managers can open this page.")
	}
	return v, nil
}

func (p pages) show(c echo.Context, problem string) error {
	v, err := p.admit(c)
	if err != nil {
		return err
	}
	status := http.StatusOK
	if problem != "" {
		status = http.StatusUnprocessableEntity
	}
	return p.site.Render(c, status, "board", map[string]any{
		"Page": c.Param("page"), "Name": cmp.Or(v.record.Name, "Board"), "Region": v.record.Region,
		"Owns": v.owns, "Playing": v.state.Table.Occupied(), "Problem": problem,
		"Settings": views(settingFields, v.state.Settings, v.form), "Rules": views(ruleFields, v.state.Rules, v.form),
		"Banned": listed(v.form, "banned", v.state.Rules.Banned), "Managers": listed(v.form, "managers", v.state.Rules.Managers),
	})
}

func (p pages) save(c echo.Context, change func(visit) error) error {
	v, err := p.admit(c)
	if err != nil {
		return err
	}
	err = p.tables.Change(c.Request().Context(), v.record.ID, "", func(state *play.State) error {
		v.state = state
		return change(v)
	})
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		return p.show(c, string(refusal))
	}
	if err != nil {
		return err
	}
	return p.site.Done(c, "/board/"+c.Param("page"), "Saved. The board catches up at its next click.")
}

func saveSettings(v visit) error {
	settings, err := choose(settingFields, v.state.Settings, v.form)
	switch {
	case err != nil:
		return err
	case settings.Dress.Player[0] == settings.Dress.Player[1]:
		return table.Refusal("The two players need different colours.")
	case settings != v.state.Settings:
		v.state.Settings = settings
		return v.state.Table.ResetBy(v.avatar)
	}
	return nil
}

func saveRules(v visit) error {
	if !v.owns {
		return web.Refuse(http.StatusForbidden, "Only the board's owner can change its house rules.")
	}
	rules, err := choose(ruleFields, v.state.Rules, v.form)
	if err != nil {
		return err
	}
	if rules.Banned, err = relist(v.form, "banned", rules.Banned); err != nil {
		return err
	}
	if rules.Managers, err = relist(v.form, "managers", rules.Managers); err != nil {
		return err
	}
	v.state.Rules = rules
	return nil
}
