// Package dialog asks avatars questions and acts on their answers, for boards and discs alike.
// Nothing is stored in between: the question's token comes back with the answer.
package dialog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// Name stands for a dialog in its token. Tokens outlive releases, in dialogs left open, so a name
// is never respelt. It holds no slash.
type Name string

// Dialog is a question as it stands now. It is built to be asked, and again when the answer comes,
// so that an answer meets the object as it is by then.
type Dialog struct {
	Text text.Message
	// Buttons are in reading order. More than a viewer shows are spread over several pages, and the
	// last button is on each of them.
	Buttons []Button
	// Typed, in place of buttons, makes it a text box.
	Typed func(answer string) error
	// About names the situation that the question belongs to, if any. An answer to it in another
	// is refused. It holds no slash.
	About string
}

// Button is one answer. Without Press it only closes its dialog.
type Button struct {
	Label text.Message
	Press func() error
}

// Does is a button with the catalogue's label of this id.
func Does(label string, press func() error) Button { return Button{text.New(label), press} }

// Closes is a button that only closes its dialog.
func Closes(label string) Button { return Does(label, nil) }

// ErrExpired refuses a question that no longer applies.
var ErrExpired = refusal.New("dialog.expired")

// Menu is one avatar's dialogs at one object.
type Menu struct {
	reply  *protocol.Reply
	avatar string
	build  func(Name) (Dialog, error)
}

// NewMenu asks through a reply. For a name that it does not know, build returns ErrExpired.
func NewMenu(reply *protocol.Reply, avatar string, build func(Name) (Dialog, error)) Menu {
	return Menu{reply, avatar, build}
}

// Opens is a button that leads to another dialog.
func (m Menu) Opens(label string, next Name) Button {
	return Does(label, func() error { return m.Ask(next) })
}

// Ask puts a question to the avatar.
func (m Menu) Ask(name Name) error {
	d, err := m.build(name)
	if err == nil {
		m.Show(name, d)
	}
	return err
}

// Show is Ask for a dialog that is already built, as when it is asked again with more to say.
func (m Menu) Show(name Name, d Dialog) { m.show(name, d, 0) }

func (m Menu) show(name Name, d Dialog, page int) {
	token := string(name) + "/" + d.About
	if d.Typed != nil {
		m.reply.TextBox(m.avatar, token, d.Text)
		return
	}
	if page > 0 {
		token += "/" + strconv.Itoa(page)
	}
	var labels []string
	for _, b := range m.buttonsOn(name, d, page) {
		labels = append(labels, b.label())
	}
	m.reply.Dialog(m.avatar, token, d.Text, labels)
}

// buttonsOn gives one page's buttons. The pages go round.
func (m Menu) buttonsOn(name Name, d Dialog, page int) []Button {
	if len(d.Buttons) <= protocol.MaxButtons {
		return d.Buttons
	}
	last := len(d.Buttons) - 1
	pages := slices.Collect(slices.Chunk(d.Buttons[:last], protocol.MaxButtons-3))
	turns := func(label string, by int) Button {
		return Does(label, func() error {
			m.show(name, d, (page+by)%len(pages))
			return nil
		})
	}
	return append(pages[page%len(pages)], turns("dialog.previous", len(pages)-1), d.Buttons[last], turns("dialog.next", 1))
}

func (b Button) label() string {
	return strings.TrimSpace(text.Cut(b.Label.String(), protocol.MaxButton))
}

// Answer acts on what the avatar pressed or typed.
func (m Menu) Answer(token, answer string) error {
	name, rest, _ := strings.Cut(token, "/")
	about, number, _ := strings.Cut(rest, "/")
	page, _ := strconv.ParseUint(number, 10, 8) // the first has none
	d, err := m.build(Name(name))
	switch answer = strings.TrimSpace(answer); {
	case err != nil:
		return err
	case d.About != about:
		return ErrExpired
	case d.Typed != nil:
		return d.Typed(answer)
	}
	// A button may have moved to another page since the question was put.
	buttons := slices.Concat(m.buttonsOn(Name(name), d, int(page)), d.Buttons)
	switch i := slices.IndexFunc(buttons, func(b Button) bool { return strings.EqualFold(b.label(), answer) }); {
	case i < 0:
		return refusal.New("dialog.no-such-choice")
	case buttons[i].Press != nil:
		return buttons[i].Press()
	}
	return nil
}

// Tell says something to the avatar alone.
func (m Menu) Tell(message text.Message) { m.reply.Tell(m.avatar, message) }

// Explain tells the avatar of a refusal, and passes on only what is a fault.
func (m Menu) Explain(err error) error {
	if refused, ok := refusal.From(err); ok {
		m.Tell(refused.Reason)
		return nil
	}
	return err
}
