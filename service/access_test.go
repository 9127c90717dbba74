package service

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

func TestEveryRouteHasARule(t *testing.T) {
	unruled := map[string]bool{}
	for _, route := range openRig(t, t.TempDir(), time.Unix(1.8e9, 0)).routes.Routes() {
		unruled[route.Method+" "+route.Path] = true
	}
	for _, rule := range rules {
		if !unruled[rule.route] {
			t.Errorf("%s has a rule too many", rule.route)
		}
		if open := rule.who >= linkHolders; open != (rule.why != "") || open && rule.shows == "" {
			t.Errorf("%s: an open route, and only that, says why it is open and what it shows", rule.route)
		}
		delete(unruled, rule.route)
	}
	for route := range unruled {
		t.Errorf("%s is not in routes_test.go: say there who may use it", route)
	}
}

// audit is two venues. Pier's routes are tried by everyone who should get nothing from them.
type audit struct {
	*rig
	pier, other *venue
	// revoked is Pier as it was under a key that has since been revoked.
	revoked venue
	file    *sql.Conn
}

func newAudit(t *testing.T) *audit {
	folder := t.TempDir()
	a := &audit{rig: openRig(t, folder, time.Unix(1.8e9, 0))}
	a.other, a.pier = a.furnish("Harbour"), a.furnish("Pier")
	pier, ctx := a.pier, t.Context()
	a.revoked = *pier
	keys, err := a.Keys(ctx)
	a.must(err)
	for _, key := range keys { // the invitation's too
		if key.Venue == pier.Name {
			a.must(a.RevokeKey(ctx, key.ID))
		}
	}
	pier.Key, err = a.NewKey(ctx, pier.Name)
	a.must(err)
	invitation, err := a.Invite(ctx, pier.Name)
	a.must(err)
	pier.Board.Key, pier.Disc.Key, pier.Invitation = pier.Key, pier.Key, path.Base(invitation)
	a.signEveryoneIn(pier)
	a.signEveryoneIn(a.other) // so that its links are fresh

	pool, err := sql.Open("sqlite", a.config.store().File())
	a.must(err)
	a.file, err = pool.Conn(ctx)
	a.must(err)
	t.Cleanup(func() { a.file.Close(); pool.Close() })
	return a
}

// watch reports whether anything in the database changed while a request was answered.
func (a *audit) watch(request func() answer) (got answer, changed bool) {
	before := a.ask("PRAGMA data_version")
	got = request()
	return got, a.ask("PRAGMA data_version") != before
}

func (a *audit) ask(query string, args ...any) (value string) {
	a.t.Helper()
	a.must(a.file.QueryRowContext(a.t.Context(), query, args...).Scan(&value))
	return value
}

// expand looks up the numbers that Pier's forms need just now.
func (a *audit) expand(text string) string {
	return os.Expand(text, func(name string) string {
		if name == "outside" {
			return a.pier.outside
		}
		return a.ask(map[string]string{
			"player":  "SELECT min(player) FROM standings WHERE true",
			"entry":   "SELECT max(number) FROM entries WHERE true",
			"cleared": "SELECT number FROM sheets WHERE state = 'cleared'",
			"season":  "SELECT number FROM sheets WHERE state = 'open'",
		}[name]+" AND scoreboard_id = (SELECT id FROM scoreboards WHERE page = ?)", a.pier.Scoreboard)
	})
}

// secrets are for the venue's owner alone, or for one player.
func (v *venue) secrets() []string {
	return []string{v.Key, v.Email, v.MailToken, v.Secret, v.outside, v.Invitation, v.Player, "?in="}
}

// data is all by which a venue's things are known.
func (v *venue) data() []string {
	return append(v.secrets(), v.Name, v.Page, v.Table, v.Scoreboard, v.WebTable, v.Game, v.Tournament, v.Bot)
}

// wantHidden lets an answer repeat what its request said.
func (a *audit) wantHidden(who, request string, got answer, hidden []string) {
	a.t.Helper()
	for _, text := range hidden {
		if strings.Contains(got.text, text) && !strings.Contains(request, text) {
			a.t.Errorf("%s is shown %q", who, text)
		}
	}
}

func (a *audit) wantNothing(who string, status int, path string, request func() answer) {
	a.t.Helper()
	got, changed := a.watch(request)
	if got.status != status || changed {
		a.t.Errorf("%s gets status %d, want %d; the database changed: %v", who, got.status, status, changed)
	}
	a.wantHidden(who, path, got, append(a.pier.data(), bo.name))
}

// wantSuccess is the control: the request that the others were refused works for one who may.
func (a *audit) wantSuccess(rule rule, request func() answer) answer {
	a.t.Helper()
	got, changed := a.watch(request)
	if got.status >= 400 || !strings.Contains(got.text, rule.shows) || rule.shows == "" && !changed {
		a.t.Errorf("one who may gets status %d, want %q; the database changed: %v\n%s", got.status, rule.shows, changed, got.text)
	}
	a.wantHidden("one who may", "?in=", got, a.other.data())
	return got
}

// ways names each way to use a sign-in.
func (in signIn) ways(whose string) map[string]visitor {
	ways := map[string]visitor{whose + " session": in.session}
	for i, link := range in.links {
		ways[fmt.Sprint(whose, " link ", i+1)] = link
	}
	return ways
}

// outsiders have no standing at Pier.
func (a *audit) outsiders() map[string]visitor {
	all := map[string]visitor{"a stranger": {}}
	for whose, staff := range map[string]staff{"another venue's": a.other.staff, "a revoked key's": a.revoked.staff} {
		maps.Copy(all, staff.owner.ways(whose+" owner"))
		maps.Copy(all, staff.manager.ways(whose+" manager"))
		maps.Copy(all, staff.player.ways(whose+" player"))
	}
	return all
}

func TestRoutesGiveNothingToThoseWhoMayNot(t *testing.T) {
	a := newAudit(t)
	for _, rule := range rules {
		t.Run(rule.route, func(route *testing.T) {
			a.t = route
			defer func() { a.t = t }()
			method, _, _ := strings.Cut(rule.route, " ")
			path, form := a.expand(a.pier.pathOf(rule.route)), slices.Clone(rule.form)
			for i := range form {
				form[i] = a.expand(form[i])
			}
			try := func(v visitor, path string, more ...string) func() answer {
				return func() answer { return a.visit(v, method, path, slices.Concat(form, more)...) }
			}
			switch rule.who {
			case objects:
				a.checkObjects(rule, path)
			case recipients:
				a.checkRecipients(rule, path, try)
			case linkHolders, anyone:
				a.checkOpen(rule, path, try)
			default:
				a.checkSignedIn(rule, path, try)
			}
		})
	}
}

// attempt prepares a route's request, with its form and any more fields.
type attempt func(v visitor, path string, more ...string) func() answer

func (a *audit) checkSignedIn(rule rule, path string, try attempt) {
	pier, refused := a.pier, a.outsiders()
	insiders := map[string]signIn{"the owner's": pier.owner, "a manager's": pier.manager, "the player's": pier.player, "another player's": pier.otherPlayer}
	admitted := map[audience][]string{
		owners: {"the owner's"}, managers: {"a manager's", "the owner's"},
		thePlayer: {"the player's"}, anyPlayer: {"the player's", "another player's"},
	}[rule.who]
	for whose, in := range insiders {
		if !slices.Contains(admitted, whose) {
			maps.Copy(refused, in.ways(whose))
		}
	}
	for who, v := range refused {
		a.wantNothing(who, http.StatusForbidden, path, try(v, path))
	}
	if strings.Contains(rule.route, ":subject") {
		own := strings.Replace(path, pier.Scoreboard, bo.key, 1)
		a.wantNothing("a player, under their own subject", http.StatusForbidden, own, try(pier.player.session, own))
	}
	if strings.Contains(rule.route, ":bot") {
		mixed := strings.Replace(path, pier.Scoreboard, a.other.Scoreboard, 1)
		got, changed := a.watch(try(a.other.owner.session, mixed))
		if changed || strings.Contains(got.text, "it played") {
			a.t.Error("another venue's owner reaches the bot from their own page")
		}
		a.wantHidden("another venue's owner, on their own page", mixed, got, pier.data())
	}
	if rule.shows == "" {
		admitted = admitted[:1] // a change can be made only once
	}
	for _, whose := range admitted {
		got := a.wantSuccess(rule, try(insiders[whose].session, path))
		if whose != "the owner's" {
			a.wantHidden(whose+" session", path, got, pier.secrets())
		}
	}
}

func (a *audit) checkRecipients(rule rule, path string, try attempt) {
	for who, v := range a.outsiders() {
		a.wantNothing(who, http.StatusForbidden, path, try(v, path))
	}
	a.wantNothing("the owner, without the mail", http.StatusForbidden, path, try(a.pier.owner.session, path))
	a.wantNothing("another venue's token", http.StatusForbidden, path, try(visitor{}, path, "token", a.other.MailToken))
	a.wantSuccess(rule, try(visitor{}, path, "token", a.pier.MailToken))
}

func (a *audit) checkOpen(rule rule, path string, try attempt) {
	hidden := a.pier.data()
	if rule.who == linkHolders {
		hidden = append(a.pier.secrets(), a.pier.Page) // only the venue's own link leads to all the rest
		const unknown = "aaaaaaaaaaaaaaaaaaaa"
		nowhere := venue{Invitation: unknown, Table: unknown, Page: unknown, Game: unknown, Tournament: unknown, Scoreboard: unknown}
		a.wantNothing("a wrong id", http.StatusNotFound, "", try(a.pier.owner.session, nowhere.pathOf(rule.route)))
	}
	if old := a.revoked.pathOf(rule.route); old != path {
		a.wantNothing("a revoked key's link", http.StatusNotFound, "", try(visitor{}, old))
	}
	if strings.HasSuffix(path, "/socket") {
		try = a.listen
	}
	plain := a.wantSuccess(rule, try(visitor{}, path))
	a.wantHidden("a stranger", path, plain, hidden)
	for who, v := range a.outsiders() {
		if strings.HasPrefix(rule.route, "GET") && content(try(v, path)()) != content(plain) {
			a.t.Errorf("%s sees something else than a stranger", who)
		}
	}
}

// signOut is offered to any browser with a session's cookie, good or not.
var signOut = regexp.MustCompile(`\s*<form method="post" action="/sign-out">.*?</form>`)

func content(got answer) string {
	return strings.Join(strings.Fields(signOut.ReplaceAllString(got.text, "")), " ")
}

// listen gives the greeting and the first view that a table's socket sends.
func (a *audit) listen(v visitor, path string, _ ...string) func() answer {
	return func() (got answer) {
		server := httptest.NewServer(a.Handler())
		defer server.Close()
		ctx, cancel := context.WithTimeout(a.t.Context(), time.Minute)
		defer cancel()
		browser := http.Request{Header: http.Header{}}
		for _, cookie := range v.cookies {
			browser.AddCookie(cookie)
		}
		socket, _, err := websocket.Dial(ctx, server.URL+path, &websocket.DialOptions{HTTPHeader: browser.Header})
		a.must(err)
		defer socket.CloseNow()
		for range 2 {
			_, message, err := socket.Read(ctx)
			a.must(err)
			got.text += string(message)
		}
		return got
	}
}

// checkObjects has each key pose as Pier's own object, with its owner's click.
func (a *audit) checkObjects(rule rule, route string) {
	genuine, click := a.pier.Disc, "touch|"+ada.fields()+"||0|0.5|0.5|0"
	if route == a.pier.Board.Route {
		genuine, click = a.pier.Board, "answer|"+ada.fields()+"|more/|House%20Rules"
	}
	for who, key := range map[string]string{"no key": "", "a made-up key": a.pier.Key[:len(a.pier.Key)-4] + "0000", "a revoked key": a.revoked.Key} {
		impostor := *genuine
		impostor.Key = key
		for range 2 { // the last request, whose reply is stored, and the next
			a.wantNothing(who, http.StatusUnauthorized, "", func() answer { return a.send(impostor, click) })
			impostor.Number++
		}
	}

	// Another venue's key is good, but only for a new object of that venue, whichever record it names.
	const record = "SELECT %s FROM objects WHERE object_key = ? AND venue_id = (SELECT id FROM venues WHERE name = 'Pier')"
	row := func() string {
		return a.ask(fmt.Sprintf(record, "version || heir || hex(state)"), genuine.Object) + a.ask("SELECT group_concat(id || page || settings) FROM scoreboards WHERE page = ?", a.pier.Scoreboard)
	}
	before, impostor := row(), *genuine
	impostor.Key, impostor.Name = a.other.Key, "Impostor"
	a.wantNothing("another venue's key, repeating a request", http.StatusOK, "", func() answer { return a.send(impostor, click) })
	impostor.Connection, impostor.Number, impostor.Dialogs = 1, 1, map[string]string{}
	got := a.send(impostor, "open|"+a.ask(fmt.Sprintf(record, "id"), genuine.Object)+"|0|0")
	got.text += a.say(&impostor, click)
	a.wantHidden("another venue's key", "?in=", got, append(a.pier.data(), bo.name))
	if !strings.Contains(got.text, "record|") || row() != before {
		a.t.Errorf("another venue's key got no record of its own, or changed Pier's:\n%s", got.text)
	}
	a.wantSuccess(rule, func() answer { return answer{status: http.StatusOK, text: a.say(genuine, click)} })
}
