package scenario

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// recorded is a request as a release's script sent it. Later pages of a reply are asked for anew.
type recorded struct {
	Milliseconds int64 // since the one before
	Route        string
	Header       map[string]string
	Lines        []string
}

func (r *relic) record() (requests []recorded) {
	last := r.Region.Now()
	r.Region.Network = func(request *region.Request) region.Fate {
		lines := strings.Split(strings.ReplaceAll(request.Body, r.key, keyMark), "\n")
		if part := strings.Split(lines[0], "|")[5]; part == "0" {
			header := map[string]string{}
			for name, values := range request.Header {
				header[name] = values[0]
			}
			requests = append(requests, recorded{r.Region.Now().Sub(last).Milliseconds(), strings.TrimPrefix(request.URL, Address), header, lines})
			last = r.Region.Now()
		}
		return region.Fate{}
	}
	r.play()
	return requests
}

// parrot repeats an object's recorded requests. What a script only hands back is the service's to
// choose, so that comes from today's replies: connection, scene, dialog token and announcement.
type parrot struct {
	plan                            region.Plan
	key                             string
	connection, scene, announcement string
	tokens                          map[string]string // by avatar
	heard                           string
}

func (p *parrot) body(lines []string, part int) string {
	var body []string
	for _, line := range lines {
		fields := strings.Split(line, "|")
		switch fields[0] {
		case "glowgammon":
			fields[3], fields[5] = p.connection, strconv.Itoa(part)
		case "touch":
			fields[9] = p.scene
		case "answer":
			fields[5] = p.tokens[fields[1]]
		case "announced":
			fields[1] = p.announcement
		}
		body = append(body, strings.Join(fields, "|"))
	}
	if part > 0 {
		body = body[:1]
	}
	return strings.Join(body, "\n")
}

// knows goes by the object's own scripts, which quote each operation that they run, alone or in a list.
func (p *parrot) knows(operation string) bool {
	named := regexp.MustCompile(strings.ReplaceAll(`"OP["|]|" (\w+ )*OP (\w+ )*"`, "OP", regexp.QuoteMeta(operation)))
	return slices.ContainsFunc(p.plan.Items, func(item region.Item) bool { return item.Kind == region.ScriptItem && named.Match(item.Data) })
}

func (p *parrot) obey(t testing.TB, line string) {
	p.heard += line + "\n"
	fields := strings.Split(line, "|")
	switch fields[0] {
	case "connect":
		p.connection = fields[1]
	case "scene":
		p.scene = fields[1]
	case "dialog", "textbox":
		p.tokens[fields[1]] = url.PathEscape(fields[2])
	case "announce":
		p.announcement = fields[1]
	case "prim":
		if fields[1] != "" && !slices.Contains(p.plan.Prims, fields[1]) {
			t.Errorf("the object has no prim %q", fields[1])
		}
	}
	if !p.knows(fields[0]) {
		t.Errorf("its scripts do not know %.60q", line)
	}
}

func (r *relic) repeat(p *parrot, request recorded) {
	const longestPage = 4096
	for part, more := 0, true; more; part++ {
		post := httptest.NewRequest("POST", request.Route, strings.NewReader(strings.ReplaceAll(p.body(request.Lines, part), keyMark, r.key)))
		for name, value := range request.Header {
			post.Header.Set(name, value)
		}
		p.key = post.Header.Get("X-SecondLife-Object-Key")
		page := httptest.NewRecorder()
		r.Handler().ServeHTTP(page, post)
		lines := strings.Split(strings.TrimSuffix(page.Body.String(), "\n"), "\n")
		mark := lines[len(lines)-1]
		if more = mark == "more"; page.Code != http.StatusOK || page.Body.Len() > longestPage || !more && mark != "end" {
			r.t.Fatalf("%q gets status %d and %d bytes:\n%s", request.Lines, page.Code, page.Body.Len(), page.Body)
		}
		for _, line := range lines[:len(lines)-1] {
			p.obey(r.t, line)
		}
	}
}

func TestEveryReleasesConversationIsAnswered(t *testing.T) {
	eachRelease(t, func(r *relic, folder string) {
		text, err := os.ReadFile(filepath.Join(folder, "conversation.json"))
		r.must(err)
		var requests []recorded
		r.must(json.Unmarshal(text, &requests))
		parrots := map[string]*parrot{}
		for _, kind := range []string{"board", "scoreboard"} {
			parrots[kind] = &parrot{plan: r.plan(kind), connection: "0", scene: "0", tokens: map[string]string{}}
		}
		for _, request := range requests {
			r.Advance(time.Duration(request.Milliseconds) * time.Millisecond)
			r.repeat(parrots[path.Base(request.Route)], request)
		}

		board, disc := parrots["board"], parrots["scoreboard"]
		end, err := r.Service.Inspect(r.t.Context(), board.key)
		r.must(err)
		const bothRanAChecker = "4HPwAyDgc/ADIA"
		if end.Playing || end.Position != bothRanAChecker {
			r.t.Errorf("the game stands at %+v", end)
		}
		if !regexp.MustCompile(`(?m)^announce\|.*\|-248163264\|` + keptResult + `$`).MatchString(board.heard) {
			r.t.Error("the board is not told to announce the result")
		}
		if !strings.Contains(disc.heard, "counted|") || !keptScore.MatchString(disc.heard) || !strings.Contains(disc.heard, "Zoë Hart") {
			r.t.Errorf("the disc is not told that the result is counted, or to show both scores:\n%s", disc.heard)
		}
	})
}
