package disc_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service"
	"github.com/glowgammon/glowgammon/service/servicetest"
)

// Avatars, as a request names them. Ada owns the disc.
const (
	adaKey = "ada00000-0000-4000-8000-000000000001"
	boKey  = "b0000000-0000-4000-8000-000000000002"
	ada    = adaKey + "|Ada%20Moss||0"
	bo     = boKey + "|Bo%20Lund||0"
)

const discKey = "d15c0000-0000-4000-8000-000000000003"

// rig speaks to a service as a disc's scripts do.
type rig struct {
	*testing.T
	service *servicetest.Service
	key     string
	now     time.Time
	number  int
	// heard is the last reply, unescaped. Token and buttons are those of the last question.
	heard   string
	token   string
	buttons []string
}

func rez(t *testing.T) *rig {
	r := &rig{T: t, now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)}
	var err error
	r.service, err = servicetest.Open(t.Context(), service.Config{Data: t.TempDir()}, servicetest.Options{Now: func() time.Time { return r.now }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { r.service.Close() })
	if r.key, err = r.service.NewKey(t.Context(), "Pier"); err != nil {
		t.Fatal(err)
	}
	return r.send("open||0|0")
}

func (r *rig) send(lines ...string) *rig {
	r.Helper()
	r.now, r.number, r.heard = r.now.Add(time.Second), r.number+1, ""
	for part := 0; part == 0 || strings.HasSuffix(r.heard, "\nmore\n"); part++ {
		body := fmt.Sprintf("glowgammon|1|%s|1|%d|%d|0\n%s", r.key, r.number, part, strings.Join(lines, "\n"))
		request, response := httptest.NewRequest("POST", "/v1/scoreboard", strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("X-SecondLife-Object-Key", discKey)
		request.Header.Set("X-SecondLife-Owner-Key", adaKey)
		if r.service.Handler().ServeHTTP(response, request); response.Code != http.StatusOK {
			r.Fatalf("%q: %d %s", lines, response.Code, response.Body)
		}
		r.heard += response.Body.String()
	}
	for line := range strings.SplitSeq(r.heard, "\n") {
		if fields := strings.Split(line, "|"); fields[0] == "dialog" || fields[0] == "textbox" {
			r.token, r.buttons = fields[2], fields[4:]
		}
	}
	r.heard, _ = url.PathUnescape(r.heard)
	return r
}

func (r *rig) touch(avatar, prim string) *rig {
	r.Helper()
	return r.send("touch|" + avatar + "|" + prim + "|-1|-1|-1|0")
}

func (r *rig) answer(avatar, token, answer string) *rig {
	r.Helper()
	return r.send("answer|" + avatar + "|" + url.PathEscape(token) + "|" + url.PathEscape(answer))
}

// menu has the owner click the disc, and answer each question that follows.
func (r *rig) menu(answers ...string) *rig {
	r.Helper()
	r.touch(ada, "")
	for _, answer := range answers {
		r.answer(ada, r.token, answer)
	}
	return r
}

func (r *rig) want(parts ...string) {
	r.Helper()
	for _, part := range parts {
		if !strings.Contains(r.heard, part) {
			r.Errorf("no %q in:\n%s", part, r.heard)
		}
	}
}

func (r *rig) reject(part string) {
	r.Helper()
	if strings.Contains(r.heard, part) {
		r.Errorf("%q in:\n%s", part, r.heard)
	}
}
