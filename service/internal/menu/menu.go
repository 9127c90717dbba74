// Package menu turns an avatar's clicks and answers into actions on a board, and asks the dialogs
// in between. It does no I/O.
package menu

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// Visit is one avatar at one board, for one click or answer.
type Visit struct {
	scene.Set
	Avatar wire.Avatar
	// Owns says that the avatar owns the board.
	Owns   bool
	Wishes *Wishes
	Links  scene.Links
	Desk   Desk
	// OutsideBots lists those of the venue.
	OutsideBots func() ([]table.Player, error)
	// OwnerLink signs the avatar in to the board's own page.
	OwnerLink func() (string, error)
	// PlayerLink signs the avatar in to their own page, under the name that they go by.
	PlayerLink func(name string) (string, error)
	// VenueLink signs the owner in to the venue's page.
	VenueLink func() (string, error)
	Reply     *wire.Reply
}

// A name stands for a dialog in its token. Tokens outlive releases, in dialogs left open.
type name string

// dialog is a question as it stands now. It is built to be asked, and again when the answer comes,
// so that an answer meets the board as it is by then.
type dialog struct {
	text    string
	buttons []button
	// typed, in place of buttons, makes it a text box.
	typed func(text string) error
	// about names the situation that the question belongs to, if any. An answer to it in another
	// is refused.
	about string
}

type button struct {
	label string
	press func() error
}

// dismiss is a button that only closes its dialog.
func dismiss(label string) button { return button{label, func() error { return nil }} }

// opens is a button that leads to another dialog.
func (v *Visit) opens(label string, next name) button {
	return button{label, func() error { return v.ask(next) }}
}

const errExpired = table.Refusal("That question has expired. Click the board again.")

func (v *Visit) dialog(n name) (dialog, error) {
	for _, family := range []func(name) (dialog, error){v.tournamentDialog, v.fixtureDialog, v.startDialog, v.botDialog, v.gameDialog, v.settingsDialog, v.rulesDialog} {
		if d, err := family(n); err != nil || d.text != "" {
			return d, err
		}
	}
	return dialog{}, errExpired
}

func (v *Visit) ask(n name) error {
	d, err := v.dialog(n)
	if err != nil {
		return err
	}
	token := string(n) + "/" + d.about
	if d.typed != nil {
		v.Reply.TextBox(v.Avatar.Key, token, d.text)
		return nil
	}
	labels := make([]string, len(d.buttons))
	for i, b := range d.buttons {
		labels[i] = b.label
	}
	v.Reply.Dialog(v.Avatar.Key, token, d.text, labels)
	return nil
}

// Answer acts on a dialog's answer.
func (v *Visit) Answer(token, text string) error {
	return v.explain(v.answer(token, strings.TrimSpace(text)))
}

func (v *Visit) answer(token, text string) error {
	n, about, _ := strings.Cut(token, "/")
	d, err := v.dialog(name(n))
	if err != nil {
		return err
	}
	if d.about != about {
		return errExpired
	}
	if d.typed != nil {
		return d.typed(text)
	}
	i := slices.IndexFunc(d.buttons, func(b button) bool { return strings.EqualFold(b.label, text) })
	if i < 0 {
		return table.Refusal("That is not one of the choices. Click the board to be asked again.")
	}
	return d.buttons[i].press()
}

// explain tells the avatar of a refusal, and passes on only what is a fault.
func (v *Visit) explain(err error) error {
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		v.tell(string(refusal))
		return nil
	}
	return err
}

func (v *Visit) tell(text string) { v.Reply.Tell(v.Avatar.Key, text) }

// seat is the avatar's at this board, or Nobody.
func (v *Visit) seat() engine.Seat { return v.Table.SeatOf(v.Avatar.Key) }

// thisGame and thisTurn are what a dialog can be about.
func (v *Visit) thisGame() string { return fmt.Sprintf("%s %.8s", v.Table.Stage, v.Table.GameID) }
func (v *Visit) thisTurn() string { return fmt.Sprint(v.thisGame(), " ", len(v.Table.Log)) }
