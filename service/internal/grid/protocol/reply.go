package protocol

import (
	"bytes"
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// EventChannel carries the scripters' events. It is also the number of the
// link messages that repeat them inside the board.
const EventChannel = -248163265

// EventsVersion changes only if a field of those events changes its meaning or place.
const EventsVersion = 1

const (
	// MaxToken is the longest token that a dialog can carry, in bytes.
	MaxToken = 100

	// presenceMargin is how far from a board's edge a watched avatar may go, in metres.
	presenceMargin = 10
)

// Reply is a list of operations, which the object runs in order. It sends its
// next request only after the last of them, pauses included. The zero value is
// an empty reply.
type Reply struct {
	buf    []byte
	start  int // of the line being written
	lasts  time.Duration
	dimmed []string
	art    map[string]string

	audience Audience
}

// ReplyTo returns an empty reply that knows which glows the request put out. It is written over room,
// which may be nil, for as far as that goes.
func ReplyTo(req *Request, room []byte) *Reply { return &Reply{buf: room[:0], dimmed: req.Dimmed} }

// WithArt has the reply name these textures and sounds by their UUIDs.
func (r *Reply) WithArt(uuids map[string]string) *Reply {
	r.art = uuids
	return r
}

func (r *Reply) asset(name string) string { return cmp.Or(r.art[name], name) }

// Bytes returns the whole reply, to be stored and then sent Part by Part.
func (r *Reply) Bytes() []byte { return r.buf }

// Scene sets the number that clicks carry from this point on.
func (r *Reply) Scene(number int) { r.op("scene").integer(number).end() }

// Pause delays what follows. Clicks wait meanwhile, so use Wake for anything
// longer than a few seconds.
func (r *Reply) Pause(d time.Duration) { r.timed("pause", d).end() }

// Lasts is how long the pauses and glides so far take.
func (r *Reply) Lasts() time.Duration { return r.lasts }

func (r *Reply) timed(op string, d time.Duration) *Reply {
	r.lasts += d
	return r.op(op).float(d.Seconds())
}

// Sound plays a sound from the object's inventory or its box, if it is there. Volume is 0 to 1.
func (r *Reply) Sound(name string, volume float64) {
	r.op("sound").text(r.asset(name)).float(volume).end()
}

// Tell says a line privately to an avatar in the region.
func (r *Reply) Tell(avatar string, message text.Message) {
	r.chat("tell", avatar, Words(message, r.LanguageOf(avatar)))
}

// Message sends an instant message, which reaches an avatar anywhere. It holds dialogs up for two seconds.
func (r *Reply) Message(avatar string, message text.Message) {
	r.chat("im", avatar, Words(message, r.LanguageOf(avatar)))
}

// Say says a line to everyone within 20 m.
func (r *Reply) Say(message text.Message) { r.chat("say", "", Words(message, r.listeners().Public())) }

// OwnerSay says a line to the owner. The script paces a long run of them.
func (r *Reply) OwnerSay(message text.Message) {
	r.chat("owner", "", Words(message, r.LanguageOf(r.listeners().Owner())))
}

// Announce says text region-wide from the root, once for each id however often
// it is asked. The object confirms every time, with an Announced event.
func (r *Reply) Announce(id string, channel int, words string) {
	r.op("announce").text(id).integer(channel).text(text.Cut(words, MaxChat)).end()
}

// Publish sends a scripters' event on EventChannel and as a link message.
func (r *Reply) Publish(words string) {
	r.op("publish").integer(EventChannel).text(text.Cut(words, MaxChat)).end()
}

// Dialog asks an avatar to press one of up to MaxButtons buttons, given in reading order; the Answer
// carries token. A viewer fills rows of three from the bottom, so only the top row can be shorter.
func (r *Reply) Dialog(avatar, token string, message text.Message, buttons []string) {
	r.question("dialog", avatar, token, message)
	for len(buttons) > 0 {
		row := max(0, len(buttons)-3)
		for _, label := range buttons[row:] {
			r.text(orSpace(text.Cut(label, MaxButton)))
		}
		buttons = buttons[:row]
	}
	r.end()
}

// TextBox asks an avatar to type; the Answer carries token.
func (r *Reply) TextBox(avatar, token string, message text.Message) {
	r.question("textbox", avatar, token, message).end()
}

// question says in private chat what the dialog has no room for.
func (r *Reply) question(op, avatar, token string, message text.Message) *Reply {
	l := r.LanguageOf(avatar)
	words := Words(message, l)
	if len(words) > MaxDialog {
		more := "\n" + text.New("dialog.more").In(l)
		shown, rest := split(words, MaxDialog-len(more))
		r.chat("tell", avatar, rest)
		words = shown + more
	}
	return r.op(op).text(avatar).text(text.Cut(token, MaxToken)).text(orSpace(words))
}

// orSpace stands in for an empty message or label, which is a script error.
func orSpace(words string) string {
	if escape(words) == "" {
		return " "
	}
	return words
}

// Give hands an avatar an item from the object's inventory: the one in their language, if there is
// that. If it is missing, the avatar and the owner are told.
func (r *Reply) Give(avatar, item string) {
	r.op("give").text(avatar).text(item).text(r.LanguageOf(avatar).Code()).end()
}

// Mail sends the owner a mail through the grid, which takes 20 seconds and
// carries only ASCII. Split a body longer than MaxMail into several mails.
func (r *Reply) Mail(subject, body string) {
	subject = strings.Map(func(c rune) rune {
		if c < ' ' || c > '~' {
			return '?' // anything else loses the mail
		}
		return c
	}, subject)
	r.op("mail").text(text.Cut(subject, maxSubject))
	// A line a field: newlines then cost no escape, and a full body fits a part.
	for line := range strings.SplitSeq(text.Cut(body, MaxMail), "\n") {
		r.text(line)
	}
	r.end()
}

// Wake asks for a Wake event after d, counted from this point in the reply.
// An object has one alarm, which this replaces.
func (r *Reply) Wake(d time.Duration) { r.WakeWhenNear(d, 0) }

// WakeWhenNear is like Wake, but the alarm then waits, sending nothing, until
// an avatar is within so many metres of the root.
func (r *Reply) WakeWhenNear(d time.Duration, metres float64) {
	r.op("wake").float(max(d, 0).Seconds()).float(metres).end()
}

// Sleep cancels the alarm.
func (r *Reply) Sleep() { r.op("wake").float(-1).float(0).end() }

// Watch replaces the watched avatars. One who goes more than 10 m from the box
// with these half sizes, centred on the root, causes a Gone event. Their clicks
// go before bystanders'. Only boards watch.
func (r *Reply) Watch(halfX, halfY, halfZ float64, avatars ...string) {
	r.op("watch").float(halfX).float(halfY).float(halfZ).float(presenceMargin)
	for _, avatar := range avatars {
		r.text(avatar)
	}
	r.end()
}

// Seek has a board look for an avatar within its reach, by key or by a name in lower case. One
// who is there causes a Found event.
func (r *Reply) Seek(who string) { r.op("seek").text(who).end() }

// Poll starts or stops asking whether the record was changed from elsewhere,
// which then causes a Changed event.
func (r *Reply) Poll(on bool) { r.op("poll").flag(on).end() }

// Reset restarts the object's scripts, which open a new connection. Put it last.
func (r *Reply) Reset() { r.op("reset").end() }

// Warrant tells the object that its secret is accepted.
func (r *Reply) Warrant(secretID, warrant string) { r.op("warrant").text(secretID).text(warrant).end() }

// Record gives the object the text that it is to name its record by, as Opening.Record.
func (r *Reply) Record(pedigree string) { r.op("record").text(pedigree).end() }

// Custom adds an operation that only one kind of object knows.
func (r *Reply) Custom(op string, fields ...string) {
	r.op(op)
	for _, field := range fields {
		r.text(field)
	}
	r.end()
}

func (r *Reply) op(name string) *Reply {
	r.start = len(r.buf)
	r.buf = append(r.buf, name...)
	return r
}

func (r *Reply) text(words string) *Reply {
	r.buf = appendEscaped(append(r.buf, '|'), words)
	return r
}

// chat says words, to one avatar if it names any, in as many lines as they need.
func (r *Reply) chat(op, avatar, words string) {
	for more := true; more; more = words != "" {
		var line string
		line, words = split(words, MaxChat)
		if r.op(op); avatar != "" {
			r.text(avatar)
		}
		r.text(line).end()
	}
}

func (r *Reply) integer(n int) *Reply {
	r.buf = strconv.AppendInt(append(r.buf, '|'), int64(n), 10)
	return r
}

func (r *Reply) flag(on bool) *Reply {
	if on {
		return r.integer(1)
	}
	return r.integer(0)
}

func (r *Reply) float(x float64) *Reply {
	r.buf = appendFloat(append(r.buf, '|'), x)
	return r
}

// end closes the line. Only a text that is mostly separators can outgrow a
// part; it loses its tail, and any escape that the cut would split.
func (r *Reply) end() {
	if line := r.buf[r.start:]; len(line) >= maxLine {
		size := len(text.Cut(string(line), maxLine-1))
		if split := bytes.IndexByte(line[size-2:size], '%'); split >= 0 {
			size += split - 2
		}
		r.buf = r.buf[:r.start+size]
	}
	r.buf = append(r.buf, '\n')
}

// appendFloat writes x to five decimals, a hundredth of a millimetre, with no
// needless zeros. A reply has hundreds, and whole numbers are much quicker to write.
func appendFloat(buf []byte, x float64) []byte {
	const scale = 100_000
	n := int64(math.Round(x * scale))
	if n < 0 {
		buf, n = append(buf, '-'), -n
	}
	buf = strconv.AppendInt(buf, n/scale, 10)
	if n%scale == 0 {
		return buf
	}
	digit := func(place int64) byte { return '0' + byte(n/place%10) }
	return bytes.TrimRight(append(buf, '.', digit(10_000), digit(1000), digit(100), digit(10), digit(1)), "0")
}
