package region

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"
)

// served answers every request itself, so that none leaves the test.
type served http.HandlerFunc

func (serve served) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	serve(recorder, r)
	return recorder.Result(), nil
}

func answering(status int, contentType, body string) served {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(status)
		io.WriteString(w, body)
	}
}

const (
	plainText = "text/plain; charset=utf-8"
	call      = `llHTTPRequest("http://a.test/", [], "")`
	showReply = `http_response(key id, integer status, list meta, string body) { print((string)status + " " + body); }`
)

func TestRequestOverLoopback(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "%s %s %s %s %s", r.Method, body, r.Header.Get("X-Mine"), r.Header.Get("X-SecondLife-Owner-Name"), r.Header.Get("X-SecondLife-Local-Position"))
	}))
	defer server.Close()
	w := newWorld(t)
	o := w.rez("box", `state_entry() { llHTTPRequest("`+server.URL+`", [HTTP_METHOD, "POST", HTTP_CUSTOM_HEADER, "X-Mine", "1"], "é"); }`+showReply)
	w.want("200 POST é 1 Ada Moss (128.000000, 128.000000, 25.000000)")
	w.BlockPrivate = true
	o.Reset()
	w.Advance(time.Minute)
	w.want()
}

func TestReplies(t *testing.T) {
	for _, c := range []struct{ contentType, body, want string }{
		{plainText, "x" + strings.Repeat("é", 2000), "200 x" + strings.Repeat("é", 1023)},
		{"application/json", "Zoë", "200 Zo?"},
		{"image/png", "x", "415 Unsupported or unknown Content-Type."},
	} {
		w := newWorld(t)
		w.Transport = answering(200, c.contentType, c.body)
		w.rez("box", `state_entry() {`+call+`; }`+showReply)
		w.want(c.want)
	}
}

func TestThrottles(t *testing.T) {
	for _, c := range []struct {
		name                   string
		objects, calls, status int
		gap                    float64
		want                   int
	}{
		{"one a second passes", 1, 60, 200, 1, 60},
		{"an object's burst", 1, 4, 200, 0, 3},
		{"an owner's burst", 6, 1, 200, 0, 5},
		{"refused calls keep it shut", 1, 100, 200, 0.5, 15},
		{"five server errors", 1, 10, 500, 2, 5},
		{"refusals are not server errors", 1, 10, 429, 2, 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newWorld(t)
			w.Transport = answering(c.status, plainText, "")
			caller := scriptItem("caller", fmt.Sprintf(`default { state_entry() { integer n; while (n++ < %d) { %s; llSleep(%f); } } }`, c.calls, call, c.gap))
			for range c.objects {
				if _, err := w.Rez(Plan{Owner: w.ada, Items: []Item{caller}}); err != nil {
					t.Fatal(err)
				}
			}
			w.Advance(2 * time.Minute)
			refused := slices.DeleteFunc(w.Faults(), func(f Fault) bool { return f.Kind != Throttled })
			if w.Requests() != c.want || len(refused) != c.objects*c.calls-c.want {
				t.Errorf("%d sent and %d refused, want %d sent", w.Requests(), len(refused), c.want)
			}
		})
	}
}

func TestFates(t *testing.T) {
	for _, c := range []struct {
		fate    Fate
		reached int
		want    []string
	}{
		{Fate{Drop: true}, 0, nil},
		{Fate{DropReply: true}, 1, nil},
		{Fate{Repeat: true, RepeatAfter: 4 * time.Second}, 2, []string{"200 at 0", "200 at 4"}},
		{Fate{Delay: 2 * time.Second, ReplyDelay: 3 * time.Second}, 1, []string{"200 at 5"}},
		{Fate{Delay: 40 * time.Second}, 1, []string{"499 at 30"}},
	} {
		w, reached := newWorld(t), 0
		w.Transport = served(func(http.ResponseWriter, *http.Request) { reached++ })
		w.Network = func(*Request) Fate { return c.fate }
		w.rez("box", `state_entry() {`+call+`; }
			http_response(key id, integer status, list meta, string body) { print((string)status + " at " + (string)((integer)llGetTime())); }`)
		w.Advance(time.Minute)
		w.want(c.want...)
		if reached != c.reached {
			t.Errorf("%+v reached the server %d times", c.fate, reached)
		}
	}
}

func TestRestartLosesReplies(t *testing.T) {
	w := newWorld(t)
	w.Transport = answering(200, plainText, "")
	w.Network = func(*Request) Fate { return Fate{ReplyDelay: 5 * time.Second} }
	w.rez("box", `state_entry() {`+call+`; }`+showReply)
	w.Restart()
	w.Advance(time.Minute)
	w.want()
}
