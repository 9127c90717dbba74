package dialog

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// asked is a menu with so many numbered buttons, and what it last sent and had pressed.
type asked struct {
	Menu
	reply   protocol.Reply
	about   string
	pressed int
}

func numbered(buttons int) *asked {
	a := &asked{}
	a.Menu = NewMenu(&a.reply, "ada", func(Name) (Dialog, error) {
		d := Dialog{Text: text.Plain("Which?"), About: a.about}
		for n := 1; n <= buttons; n++ {
			d.Buttons = append(d.Buttons, Button{text.Plain(n), func() error { a.pressed = n; return nil }})
		}
		return d, nil
	})
	return a
}

func (a *asked) last() (token string, labels []string) {
	lines := strings.Fields(string(a.reply.Bytes()))
	fields := strings.Split(lines[len(lines)-1], "|")
	return fields[2], fields[4:]
}

func TestEveryButtonCanBeReached(t *testing.T) {
	for buttons := 1; buttons <= 40; buttons++ {
		for _, turn := range []string{">>", "<<"} {
			a, reached := numbered(buttons), map[int]bool{}
			err := a.Ask("which")
			for range 5 {
				token, labels := a.last()
				if len(labels) > protocol.MaxButtons || slices.Contains(labels, turn) != (buttons > protocol.MaxButtons) {
					t.Fatalf("of %d buttons, a page shows %q", buttons, labels)
				}
				for _, label := range labels {
					if n, notNumber := strconv.Atoi(label); notNumber == nil {
						err = errors.Join(err, a.Answer(token, label))
						reached[n] = a.pressed == n
					}
				}
				if buttons > protocol.MaxButtons {
					err = errors.Join(err, a.Answer(token, turn))
				}
			}
			for n := 1; n <= buttons; n++ {
				if !reached[n] || err != nil {
					t.Fatalf("button %d of %d was not reached by %s: %v", n, buttons, turn, err)
				}
			}
		}
	}
}

func TestAnAnswerMustFitItsQuestion(t *testing.T) {
	a := numbered(2)
	if err := a.Answer("which", " 2 "); err != nil || a.pressed != 2 {
		t.Errorf("a token with no slash pressed %d: %v", a.pressed, err)
	}
	if err := a.Answer("which/", "3"); err == nil || !strings.Contains(err.Error(), "not one of the choices") {
		t.Errorf("a label that was not offered gave %v", err)
	}
	a.about = "next game"
	if err := a.Answer("which/", "1"); !errors.Is(err, ErrExpired) || a.pressed != 2 {
		t.Errorf("an answer in another situation pressed %d: %v", a.pressed, err)
	}
}
