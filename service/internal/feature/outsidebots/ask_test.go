package outsidebots

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/safehttp"
)

func rolled(t *testing.T, v engine.Variant, mine, theirs [26]uint8, d engine.Dice) engine.Game {
	t.Helper()
	p, err := v.Position(mine, theirs)
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.Match{Length: 7, Score: [2]int{1, 4}}.Resume(p, engine.Second, engine.Cube{Value: 2, Owner: engine.First})
	if err == nil {
		g, err = g.Roll(d)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func serve(t *testing.T, handle http.HandlerFunc) string {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

func answering(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, text) }
}

func TestWhatABotIsSent(t *testing.T) {
	const rest = `"cube":{"value":2,"owner":"black"},"score":{"white":4,"black":1,"length":7,"crawford":false}}`
	for want, g := range map[string]engine.Game{
		`{"board":{"white":[[0,14],[5,1]],"black":[[0,14],[9,1]]},"steps":[[[0,6],[5,7]],[[0,6],[6,8]],[[5,11],[0,2]],[[5,11],[11,13]]],"dice":[6,2],"variant":"nardy",`: rolled(
			t, engine.LongNardy, [26]uint8{24: 14, 19: 1}, [26]uint8{24: 14, 15: 1}, engine.Dice{6, 2}),
		`{"board":{"white":[[-1,1],[24,14]],"black":[[18,15]]},"steps":[[[-1,1],[1,7]]],"dice":[6,2],"variant":"backgammon",`: rolled(
			t, engine.Backgammon, [26]uint8{25: 1}, [26]uint8{6: 15}, engine.Dice{6, 2}),
		`{"board":{"white":[[23,1],[24,14]],"black":[[18,15]]},"steps":[[[23,24]]],"dice":[6,2],"variant":"backgammon",`: rolled(
			t, engine.Backgammon, [26]uint8{1: 1}, [26]uint8{6: 15}, engine.Dice{6, 2}),
	} {
		plays, _ := g.Plays()
		if got, _ := json.Marshal(describe(g, plays)); string(got) != want+rest {
			t.Errorf("sent\n%s\nwant\n%s", got, want+rest)
		}
	}
}

func TestABotIsToldOfTheJacobyRule(t *testing.T) {
	g, _ := engine.Match{Jacoby: true}.Game(engine.Backgammon)
	const want = `{"white":0,"black":0,"length":0,"crawford":false,"jacoby":true}`
	if got, _ := json.Marshal(describe(g, nil).Score); string(got) != want {
		t.Errorf("sent %s", got)
	}
}

func opening() engine.Game {
	g, _ := engine.NewGame(engine.Backgammon).Open(engine.Dice{3, 1})
	return g
}

func TestTheIndexPicksThePlay(t *testing.T) {
	plays, _ := opening().Plays()
	for _, answer := range []string{`{"index": 2}`, "\n{\"why\": \"a hunch\", \"index\": 2.0}\r\n"} {
		if play, err := Ask(t.Context(), safehttp.New(true), serve(t, answering(answer)), opening()); play != plays[2] || err != nil {
			t.Errorf("%q gave %s, %v; want %s", answer, play, err, plays[2])
		}
	}
}

func TestABadAnswerIsAMiss(t *testing.T) {
	bots := map[table.Miss][]http.HandlerFunc{
		table.Oversized: {answering(`{"index": 0}` + strings.Repeat(" ", 1<<17))},
		table.Silent:    {http.NotFound, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
	}
	for _, answer := range []string{"", "<html>", "1", "null", "{}", `{"index": null}`, `{"index": "1"}`, `{"index": -1}`, `{"index": 16}`, `{"index": 0.5}`, `{"index": 1e99}`} {
		bots[table.Invalid] = append(bots[table.Invalid], answering(answer))
	}
	for want, handlers := range bots {
		for i, handle := range handlers {
			_, err := Ask(t.Context(), safehttp.New(true), serve(t, handle), opening())
			if miss, ok := errors.AsType[*Miss](err); !ok || miss.How != want {
				t.Errorf("bot %d: %#v, want %q", i, err, want)
			}
		}
	}
}

func TestACallerThatGoesAwayIsNoMiss(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	address := serve(t, func(http.ResponseWriter, *http.Request) { leave() })
	if _, err := Ask(ctx, safehttp.New(true), address, opening()); err != context.Canceled {
		t.Errorf("got %#v", err)
	}
}

func TestATurnWithNoStepIsNotPosted(t *testing.T) {
	g := rolled(t, engine.Backgammon, [26]uint8{25: 1}, [26]uint8{6: 15}, engine.Dice{6, 6})
	if play, err := Ask(t.Context(), safehttp.New(true), serve(t, http.NotFound), g); len(play.Steps()) != 0 || err != nil {
		t.Errorf("got %s, %v", play, err)
	}
}

func FuzzReadChoice(f *testing.F) {
	f.Add([]byte(`{"index": 1}`))
	f.Fuzz(func(t *testing.T, answer []byte) {
		if index, err := readChoice(answer, 3); err == nil && (index < 0 || index > 2) {
			t.Errorf("chose %d of 3", index)
		}
	})
}
