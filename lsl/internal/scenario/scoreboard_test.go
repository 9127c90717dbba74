package scenario

import (
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/scoreboard"
)

// hall is a disc whose service's pages are served on loopback.
type hall struct {
	*Simulation
	t     *testing.T
	owner *region.Avatar
	disc  *region.Object
	lines []region.Line
}

func newHall(t *testing.T) *hall { return newHallWith(t, Options{}) }

func newHallWith(t *testing.T, options Options) *hall {
	server := httptest.NewUnstartedServer(nil)
	options.URL, options.Logger = "http://"+server.Listener.Addr().String(), errorLog(t)
	sim, err := NewSimulation(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	server.Config.Handler = sim.Handler()
	server.Start()
	h := &hall{Simulation: sim, t: t, owner: sim.Region.AddAvatar("Ada Moss", "")}
	t.Cleanup(func() {
		server.Close()
		h.must(sim.Check())
		h.must(sim.Close())
	})
	sim.Region.Observe(func(line region.Line) { h.lines = append(h.lines, line) })
	h.disc = h.rezDisc("disc", h.owner)
	return h
}

func (h *hall) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *hall) rezDisc(label string, owner *region.Avatar) *region.Object {
	disc, err := h.RezScoreboard(label, owner, Centre)
	h.must(err)
	return disc
}

var anyLink = regexp.MustCompile(`http://\S+`)

// link clicks a disc and gives the link in its menu, if it shows one.
func (h *hall) link(a *region.Avatar, disc *region.Object) string {
	a.Ignore()
	h.must(h.Touch(a, disc, "disc"))
	h.Advance(3 * time.Second)
	if a.Dialog() == nil {
		return ""
	}
	return anyLink.FindString(a.Dialog().Message)
}

// heard gives the lines of a kind that come while some time passes.
func (h *hall) heard(kind region.Kind, within time.Duration) (texts []string) {
	h.lines = nil
	h.Advance(within)
	for _, line := range h.lines {
		if line.Kind == kind {
			texts = append(texts, line.Text)
		}
	}
	return texts
}

// webVisitor is a browser without a screen.
type webVisitor struct {
	h *hall
	http.Client
}

func (h *hall) visitor() *webVisitor {
	jar, _ := cookiejar.New(nil)
	return &webVisitor{h, http.Client{Jar: jar}}
}

// want opens an address, or with a form posts it, and expects a status and some text.
func (v *webVisitor) want(status int, text, address string, form ...string) string {
	v.h.t.Helper()
	fields := url.Values{}
	for pair := range slices.Chunk(form, 2) {
		fields.Set(pair[0], pair[1])
	}
	send := v.Get
	if len(form) > 0 {
		send = func(address string) (*http.Response, error) { return v.PostForm(address, fields) }
	}
	response, err := send(address)
	v.h.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	v.h.must(err)
	if response.StatusCode != status || !strings.Contains(html.UnescapeString(string(body)), text) {
		v.h.t.Fatalf("%s: want %d and %q, got %d:\n%s", address, status, text, response.StatusCode, body)
	}
	return string(body)
}

// signIn follows the link in the disc's menu, and gives the addresses of the owner's and the public page.
func (v *webVisitor) signIn(a *region.Avatar) (owner, public string) {
	link := v.h.link(a, v.h.disc)
	v.want(200, "Players", link)
	owner, _, _ = strings.Cut(link, "?")
	return owner, strings.Replace(owner, "/owner", "", 1)
}

func numberIn(page, before string) string {
	return regexp.MustCompile(regexp.QuoteMeta(before) + `(\d+)`).FindStringSubmatch(page)[1]
}

func TestTheOwnerRunsTheLeagueOnTheWeb(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada := h.visitor()
	at, public := ada.signIn(h.owner)

	ada.want(422, `value="Bo Lund"`, at+"/add", "name", "Bo Lund", "points", "0")
	ada.want(200, "score is now 3", at+"/add", "name", "Bo Lund", "points", "3")
	page := ada.want(200, "score is now 2", at+"/add", "name", "Bo Lunt", "points", "2")
	bo := at + "/player/" + numberIn(page, "/player/")
	ada.want(422, "meanwhile become 3", bo, "seen", "1", "name", "Bo Lund", "total", "9", "best", "3")
	ada.want(200, "1 player<", bo, "seen", "3", "name", "Bo Lunt", "total", "9", "best", "3")

	entry := numberIn(ada.want(200, "Void", at+"/results"), `name="void" value="`)
	ada.want(200, "voided", at+"/results", "void", entry)
	ada.want(200, "Bo Lunt,5,", public+"/scores.csv")
	ada.want(200, "The result counts", at+"/results", "count", entry)

	sheet := numberIn(ada.want(200, "0 players", at+"/clear", "", ""), `name="sheet" value="`)
	ada.want(404, "", public+"?season="+sheet)
	ada.want(200, "1 player<", at+"/restore", "sheet", sheet)
	ada.want(422, "restored already", at+"/restore", "sheet", sheet)
	var file struct{ TopScorers, Players []struct{ Score int } }
	h.must(json.Unmarshal([]byte(h.visitor().want(200, "Bo Lunt", public+"/scores.json")), &file))
	if fmt.Sprint(file) != "{[{11}] [{11}]}" {
		t.Errorf("the JSON has %v", file)
	}
	h.visitor().want(200, "Nobody of that name", public+"?q=%25")

	ada.want(422, "is not known", at+"/seasons", "period", "weekly", "zone", "Atlantis")
	ada.want(200, "ends with Sunday", at+"/seasons", "period", "weekly", "zone", "Europe/Berlin")
	ada.want(200, `value="4"`, at+"/settings/rules", "point-cap", "4")
	ada.want(422, "private or local", at+"/sending/webhook", "webhook", public)
	ada.want(200, "Ada Moss</bdi></strong> changed the cap on points a game from none to 4", at+"/log")

	// Mail goes to an address once its link has been followed.
	ada.want(200, "not confirmed yet", at+"/sending/address", "email", "ada@example.org")
	confirm, token, _ := strings.Cut(anyLink.FindString(h.heard(region.Mail, 10*time.Second)[0]), "?token=")
	h.visitor().want(200, "Confirm the address", confirm+"?token="+token)
	h.visitor().want(200, "is confirmed", confirm, "token", token, "accept", "yes")
	h.link(h.owner, h.disc)
	h.must(h.owner.Press("EMAIL"))
	if mails := h.heard(region.Mail, 10*time.Second); len(mails) != 1 || !strings.Contains(mails[0], "are attached") {
		t.Errorf("mails: %q", mails)
	}

	// The page, and the sign-in, outlive the disc's key.
	h.must(h.disc.Take())
	h.must(h.disc.RezAgain(region.Vector{X: 128, Y: 128, Z: 25}))
	h.Settle(h.disc)
	ada.want(200, "score is now 12", at+"/add", "name", "Bo Lunt", "points", "1")
	if h.Advance(time.Minute); !slices.Contains(h.disc.Text(), "Bo Lunt - 12") {
		t.Errorf("the disc shows %q", h.disc.Text())
	}
}

func TestManagersRunTheScoreboardUntilDismissed(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	ada, bo, manager := h.visitor(), h.visitor(), h.Region.AddAvatar("Bo Resident", "")
	at, public := ada.signIn(h.owner)
	if h.link(manager, h.disc) != "" || strings.Contains(bo.want(200, "", strings.Split(at, "/owner")[0]+"/scoreboards"), "/scoreboard/") {
		t.Fatal("a stranger found a way in")
	}
	ada.want(200, "Saved", at+"/settings/access", "managers", "bo", "listed", "on")
	bo.want(200, "/scoreboard/", strings.Split(public, "/scoreboard/")[0]+"/scoreboards")
	bo.signIn(manager)
	bo.want(200, "score is now 1", at+"/add", "name", "Cy", "points", "1")
	bo.want(403, "", at+"/sending")
	bo.want(403, "", at+"/sending/address", "email", "bo@example.org")
	bo.want(403, "chooses its managers", at+"/settings/access", "managers", "bo, cy")

	ada.want(200, "Saved", at+"/settings/access", "managers", "")
	bo.want(403, "", at+"/clear", "", "")
	h.must(manager.Press("REPORT"))
	if said := h.heard(region.Private, 3*time.Second); len(said) != 1 || !strings.Contains(said[0], "Only the scoreboard's owner") {
		t.Errorf("the old menu said %q", said)
	}
}

// What the disc says and mails can be brought to another scoreboard as it is.
func TestALongReportComesInWholeLines(t *testing.T) {
	t.Parallel()
	h := newHall(t)
	var league []scoreboard.Score
	for i := range 230 {
		league = append(league, scoreboard.Score{Name: fmt.Sprintf("Player %03d, of the Harbour", i), Points: int64(i), Last: time.Unix(1700000000, 0).UTC()})
	}
	_, err := h.Service.ImportScores(t.Context(), "", league, false)
	h.must(err)

	h.link(h.owner, h.disc)
	h.must(h.owner.Press("REPORT"))
	said := h.heard(region.Private, 30*time.Second)
	if got, err := scoreboard.ReadReport(strings.NewReader("[12:34] Disc: " + strings.Join(said, "\n[12:34] Disc: "))); !slices.Equal(got, league[:200]) {
		t.Errorf("chat gave %d players, %v", len(got), err)
	}
	h.visitor().want(200, "Player 229", anyLink.FindString(said[len(said)-1]))

	h.link(h.owner, h.disc)
	h.must(h.owner.Press("EMAIL"))
	mails := h.heard(region.Mail, 3*time.Minute)
	if got, err := scoreboard.ReadReport(strings.NewReader(strings.Join(mails, "\n\n"))); len(mails) != 4 || !slices.Equal(got, league) {
		t.Errorf("%d mails gave %d players, %v", len(mails), len(got), err)
	}
}
