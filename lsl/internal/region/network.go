package region

import (
	"errors"
	"io"
	"math/rand/v2"
	"mime"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const (
	// httpTimeout is OpenSimulator's; Second Life waits twice as long.
	httpTimeout = 30 * time.Second
	// statusNoReply is made up by the simulator.
	statusNoReply = 499
)

// Request is a script's HTTP request as it leaves the region.
type Request struct {
	Method, URL, Body string
	Header            http.Header

	replyBytes                 int
	customHeaders, customBytes int
}

// Fate is what the network does to a request. The zero Fate delivers it once, at once.
type Fate struct {
	// Drop loses the request, DropReply its reply. Either way the script hears nothing.
	Drop, DropReply bool
	// Delay holds up the request, ReplyDelay its reply. Past 30 s in all, the script gets status 499.
	Delay, ReplyDelay time.Duration
	// Repeat has a proxy send the request again, RepeatAfter the first. The script hears both replies.
	Repeat      bool
	RepeatAfter time.Duration
}

// BadNetwork is a Network that loses one request in twenty and as many replies, and that repeats
// one in ten and holds up one in five, each by up to five seconds.
func BadNetwork(chance *rand.Rand) func(*Request) Fate {
	lag := func() time.Duration { return time.Duration(chance.Int64N(int64(5 * time.Second))) }
	return func(*Request) Fate {
		switch chance.IntN(20) {
		case 0:
			return Fate{Drop: true}
		case 1:
			return Fate{DropReply: true}
		case 2, 3:
			return Fate{Repeat: true, RepeatAfter: lag()}
		case 4, 5:
			return Fate{Delay: lag()}
		case 6, 7:
			return Fate{ReplyDelay: lag()}
		}
		return Fate{}
	}
}

type reply struct {
	status int
	body   string
}

// send starts a request on its way and gives its key.
func (s *script) send(request *Request) value.Value {
	r, id, stay := s.region, value.Key(s.region.newKey()), s.object().stay
	r.requests++
	s.object().stir()
	var fate Fate
	if r.Network != nil {
		fate = r.Network(request)
	}
	if fate.Drop {
		return id
	}
	deliver := func(answer reply) {
		if fate.DropReply || s.object().stay != stay {
			return
		}
		if answer.status >= 500 {
			s.countServerError()
		}
		s.object().stir()
		// OpenSimulator does not say that it has cut a reply, so there is never any metadata.
		s.prim.post("http_response", id, value.Int(answer.status), value.List(), value.String(answer.body))
	}
	travel := func(delay time.Duration) {
		r.schedule(delay, func() {
			if answer := r.fetch(request); delay+fate.ReplyDelay < httpTimeout {
				r.schedule(fate.ReplyDelay, func() { deliver(answer) })
			}
		})
	}
	travel(fate.Delay)
	if fate.Repeat {
		travel(fate.Delay + fate.RepeatAfter)
	}
	if fate.Delay+fate.ReplyDelay >= httpTimeout {
		r.schedule(httpTimeout, func() { deliver(reply{status: statusNoReply}) })
	}
	return id
}

// fetch makes the request for real, and takes no virtual time.
func (r *Region) fetch(q *Request) reply {
	request, err := http.NewRequest(q.Method, q.URL, strings.NewReader(q.Body))
	if err != nil || q.Method == http.MethodGet && q.Body != "" {
		return reply{status: statusNoReply}
	}
	request.Header = q.Header.Clone()
	client := http.Client{Transport: r.Transport, Timeout: httpTimeout}
	if q.Method != http.MethodGet {
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		// Second Life's proxy answers for a host that it cannot reach, and that counts as an error.
		return reply{http.StatusServiceUnavailable, "<html><body><h1>The requested URL could not be retrieved</h1></body></html>"}
	} else if err != nil {
		return reply{status: statusNoReply}
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, int64(q.replyBytes)+1))
	if err != nil {
		return reply{status: statusNoReply}
	}
	text, readable := decode(response.Header.Get("Content-Type"), cut(string(body), q.replyBytes))
	if !readable {
		return reply{http.StatusUnsupportedMediaType, "Unsupported or unknown Content-Type."}
	}
	return reply{response.StatusCode, text}
}

var readableApplications = []string{"json", "xml", "xhtml+xml", "atom+xml", "rss+xml", "llsd+xml", "javascript", "x-javascript", "x-www-form-urlencoded"}

// decode gives a reply as a script gets it. A type that does not say UTF-8 garbles all but ASCII.
func decode(contentType, body string) (text string, readable bool) {
	body, _, _ = strings.Cut(strings.ToValidUTF8(body, "?"), "\x00")
	if contentType == "" {
		return body, true
	}
	mediaType, parameters, _ := mime.ParseMediaType(contentType)
	kind, subtype, _ := strings.Cut(mediaType, "/")
	if !strings.EqualFold(parameters["charset"], "utf-8") {
		body = ascii(body)
	}
	return body, kind == "text" || kind == "application" && slices.Contains(readableApplications, subtype)
}
