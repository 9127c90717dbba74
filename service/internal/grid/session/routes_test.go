package session_test

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/bulletin"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

const (
	ada   = "a1a1a1a1-0000-4000-8000-00000000000a"
	bob   = "b2b2b2b2-0000-4000-8000-00000000000b"
	board = "c3c3c3c3-0000-4000-8000-00000000000c"
)

// greeter says who called, and fails on request.
type greeter struct{}

func (greeter) Answer(_ context.Context, call *session.Call) (func(*store.Tx) error, error) {
	if len(call.Events) > 0 {
		switch call.Events[0].(protocol.Custom).Name {
		case "panic":
			panic("a secret detail")
		case "late-panic":
			call.Encode = func([]byte) ([]byte, error) { panic("a secret detail") }
			return nil, nil
		case "silence":
			return nil, context.DeadlineExceeded
		}
		return nil, errors.New("a secret detail")
	}
	call.Reply.Custom("say", call.Name+" in "+call.Region+" by "+call.Origin)
	return nil, nil
}

func (greeter) InPlay([]byte, any) bool { return false }

func TestReplies(t *testing.T) {
	db := storetest.Open(t)
	keys := access.NewKeys(db, time.Now, access.DefaultRate)
	key, err := keys.Add(t.Context(), "Club")
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	routes := echo.New()
	conversation := session.NewConversation(db, records.New(db, time.Now), session.Config{Now: time.Now, Random: rand.Reader, Limits: session.DefaultLimits}, records.Board, greeter{})
	links, err := access.OpenLinks(t.Context(), db, time.Now, rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	boxes := access.NewBoxes(db, time.Now)
	session.NewRoutes(db, access.NewSecrets(db, keys, links, boxes, time.Now, rand.Reader), boxes, bulletin.New(db, time.Now), slog.New(slog.NewTextHandler(&log, nil)), "").Add(routes, conversation)

	// Each is request 1, so the last shows that none before it changed anything.
	good := "glowgammon|1|" + key + "|1|1|0|0\n"
	for _, c := range []struct {
		body, owner, object string
		status              int
		want                string
	}{
		{"", ada, board, 401, "has no key"},
		{"glowgammon|1|gg-wrong|1|1|0|0\n", ada, board, 401, "does not know the key"},
		{good, "me", board, 400, "who owns"},
		{good + "juggle", ada, board, 400, "unknown operation"},
		{good, bob, board, 401, "another owner"},
		{good, ada, "", 400, "which object"},
		{"glowgammon|9|" + key, ada, board, 400, "protocol 9"},
		{good + strings.Repeat("x", 1<<20), ada, board, 413, "longer than"},
		{good + "custom|fail", ada, board, 409, "hit a problem"},
		{good + "custom|panic", ada, board, 409, "hit a problem"},
		{good + "custom|late-panic", ada, board, 409, "hit a problem"},
		{good + "custom|silence", ada, board, 429, "Nothing is lost"},
		{good, ada, board, 200, "say|My board in Isle (West) by http://example.com"},
	} {
		request := httptest.NewRequest(http.MethodPost, "/v1/board", strings.NewReader(c.body))
		request.Header.Set("Content-Type", "text/plain;charset=utf-8")
		request.Header.Set("x-secondlife-owner-key", c.owner)
		request.Header.Set("x-secondlife-object-key", c.object)
		request.Header.Set("x-secondlife-object-name", "My board")
		request.Header.Set("x-secondlife-region", "Isle (West) (256000, 256000)")
		response := httptest.NewRecorder()
		routes.ServeHTTP(response, request)
		part, contentType := response.Body.String(), response.Header().Get("Content-Type")
		if response.Code != c.status || !strings.Contains(part, c.want) || !strings.HasSuffix(part, "\nend\n") ||
			strings.Contains(part, "secret") || contentType != "text/plain; charset=utf-8" {
			t.Errorf("got %d %s %q, want %d %q", response.Code, contentType, part, c.status, c.want)
		}
	}
	if strings.Count(log.String(), "a secret detail") != 3 || !strings.Contains(log.String(), "venue=1 object="+board) || strings.Contains(log.String(), key) {
		t.Errorf("the log should hold the faults, their venue and object, and no key:\n%s", &log)
	}
}
