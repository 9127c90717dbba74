package protocol

import (
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

const (
	// Version is the protocol that today's scripts speak.
	Version = 1
	// Edition numbers today's scripts. It is raised by a release whose scripts are worth an update.
	Edition = 2
	// FirstEdition is that of scripts that name none. They cannot be updated.
	FirstEdition = 1
	// MaxRequest is the longest request, in bytes; a script cannot hold more.
	MaxRequest = 16 << 10
	// PollPart, in place of a part number, makes a request a poll.
	PollPart = -1

	maxLines = 256
)

// Request is one message from an object.
type Request struct {
	Key        string // the venue's key, or the object's secret and its proof
	Connection int
	Number     int           // counts from 1 within the connection
	Part       int           // 0, a later part of this number's reply, or PollPart
	Away       time.Duration // how long the script has found the service away, in all
	Edition    int           // of its scripts
	Digest     int64         // of all but the first line, which may differ in a repeat

	Seed   string // the object's own random text
	Events []Event
	Dimmed []string // prims whose glow the script has put out
	// Art has the UUIDs of its textures and sounds, by name.
	Art map[string]string
	Opening
}

// Opening is what an object says of itself in request 1 of a connection.
type Opening struct {
	Record      string   // what Reply.Record last gave it, or what it was copied from
	KeyInRegion bool     // the object that had that record is still in the region
	AttachPoint int      // 0 unless worn
	Inventory   []string // names of its textures and sounds: the items that begin "gg-"
}

// Parse reads a request. Its error is a refusal.
func Parse(body string) (Request, error) {
	if len(body) > MaxRequest || strings.Count(body, "\n") > maxLines {
		cause := text.New("malformed.too-long", "bytes", MaxRequest, "lines", maxLines)
		return Request{}, refusal.TooLarge.New("object.malformed", "cause", cause)
	}
	head, lines, _ := strings.Cut(body, "\n")
	req, err := parseHead(head)
	if err != nil {
		return Request{}, err
	}
	digest := fnv.New64a()
	digest.Write([]byte(lines))
	req.Digest = int64(digest.Sum64())
	for line := range strings.Lines(lines) {
		if err := req.read(strings.TrimRight(line, "\r\n")); err != nil {
			return Request{}, err
		}
	}
	return req, nil
}

// KeyIn returns the venue key in a request, however bad the rest may be, or "".
func KeyIn(body string) string {
	head, _, _ := strings.Cut(body, "\n")
	req, _ := parseHead(head)
	return req.Key
}

func parseHead(line string) (Request, error) {
	f := fields{rest: strings.TrimSuffix(line, "\r")}
	if f.next() != "glowgammon" {
		return Request{}, Malformed("malformed.not-ours")
	}
	version := f.integer()
	req := Request{Key: f.text(), Connection: f.count(), Number: f.count(), Part: f.integer()}
	req.Away = time.Duration(f.count()) * time.Second
	edition, _ := strconv.Atoi(f.optional())
	req.Edition = max(edition, FirstEdition)
	switch {
	case version != Version:
		return req, Malformed("malformed.version", "theirs", version, "ours", Version)
	case f.bad || req.Part < PollPart:
		return req, Malformed("malformed.first-line")
	}
	return req, nil
}

func (r *Request) read(line string) error {
	f := fields{rest: line}
	op := f.next()
	switch op {
	case "":
		f.check(f.done)
	case "chance":
		r.Seed = text.Cut(f.text(), 64)
	case "dimmed":
		r.Dimmed = append(r.Dimmed, f.text())
	case "open":
		r.Record, r.KeyInRegion, r.AttachPoint = f.text(), f.flag(), f.count()
	case "art":
		if r.Art == nil {
			r.Art = map[string]string{}
		}
		name := text.Cut(f.text(), 63)
		r.Art[name] = f.key()
	case "item":
		r.Inventory = append(r.Inventory, f.text())
	default:
		event := readEvent(op, &f)
		if event == nil {
			return Malformed("malformed.operation", "name", Quote(op))
		}
		r.Events = append(r.Events, event)
	}
	if f.bad {
		return Malformed("malformed.line", "name", Quote(op))
	}
	return nil
}
