package region

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const (
	dialogBytes = 511
	mostButtons = 12
	buttonBytes = 24
	buttonChars = 23 // OpenSimulator cuts there
)

// What OpenSimulator sleeps beyond Second Life.
const (
	textBoxSleep = time.Second
	loadURLSleep = 9900 * time.Millisecond
)

func init() {
	procedures{
		"llDialog": func(s *script, a args) {
			buttons, err := s.buttons(a[2].List())
			if err != nil {
				s.fault(ScriptError, "llDialog: %w", err)
				return
			}
			s.ask(a[0].Text(), a[3].Int(), &Dialog{Message: a[1].Text(), Buttons: buttons})
		},
		"llTextBox": func(s *script, a args) {
			s.ask(a[0].Text(), a[2].Int(), &Dialog{Message: a[1].Text(), TextBox: true})
			s.delay = textBoxSleep
		},
		"llLoadURL": llLoadURL,
	}.define()
}

func (s *script) buttons(list []value.Value) ([]string, error) {
	if len(list) > mostButtons {
		return nil, fmt.Errorf("%d buttons, where %d is the most", len(list), mostButtons)
	}
	if len(list) == 0 {
		return []string{"OK"}, nil
	}
	labels := make([]string, len(list))
	for i, item := range list {
		label := item.String()
		if item.Type() != value.TString || label == "" || len(label) > buttonBytes {
			return nil, fmt.Errorf("the button %q is not a string of 1 to %d bytes", label, buttonBytes)
		}
		if utf8.RuneCountInString(label) > buttonChars {
			label = s.cut("a button", label, buttonChars)
		}
		labels[i] = label
	}
	return labels, nil
}

// ask shows a dialog. Its answer is chat in the avatar's name, made where the asking prim is.
func (s *script) ask(key string, channel int, d *Dialog) {
	if d.Message == "" || len(d.Message) > dialogBytes {
		s.fault(ScriptError, "a dialog's message has %d bytes, and must have 1 to %d", len(d.Message), dialogBytes)
		return
	}
	r := s.region
	avatar := r.visitor(key)
	if avatar == nil {
		return
	}
	d.Object, d.asker = s.object().Label, s.prim.Key
	d.answer = func(text string) {
		if asker := r.prims[d.asker]; asker != nil {
			r.broadcast(speech{channel, avatar.Name, avatar.Key, text}, func(p *Prim) bool {
				return distance(p.position(), asker.position()) <= sayRange
			})
		}
	}
	s.object().stir()
	avatar.show(d)
}

func llLoadURL(s *script, a args) {
	avatar, link := s.region.visitor(a[0].Text()), a[2].Text()
	s.delay = loadURLSleep
	switch {
	case !strings.HasPrefix(link, "http://") && !strings.HasPrefix(link, "https://"):
		s.fault(ScriptError, "llLoadURL: %q is not a web address", link)
	case s.object().deeded:
		s.fault(Ignored, "llLoadURL does nothing in a deeded object")
	case avatar != nil:
		s.report(Line{Kind: URL, To: avatar.Name, Text: s.cut("a link's message", a[1].Text(), 254), Link: s.cut("a link", link, 255)})
	}
}
