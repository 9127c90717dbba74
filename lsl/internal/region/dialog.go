package region

import (
	"fmt"
	"slices"
	"strings"
)

const textBoxBytes = 250

// Dialog is a menu, a text box or a request for permission on an avatar's screen.
type Dialog struct {
	Object  string // the label of the one that asks
	Message string
	Buttons []string // in the script's order: the bottom row first
	TextBox bool

	asker  string // a prim's key
	answer func(text string)
}

// Rows gives the buttons as they are seen, the top row first.
func (d *Dialog) Rows() [][]string {
	rows := slices.Collect(slices.Chunk(d.Buttons, 3))
	slices.Reverse(rows)
	return rows
}

// show opens a dialog in place of any from the same prim, as viewers do.
func (a *Avatar) show(d *Dialog) {
	a.dialogs = append(slices.DeleteFunc(a.dialogs, func(old *Dialog) bool { return old.asker == d.asker }), d)
	a.region.revision++
	a.region.Report(Line{Kind: Dialogue, From: d.Object, To: a.Name, Text: d.Message, Buttons: slices.Concat(d.Rows()...)})
}

// Dialog is the avatar's newest open dialog, or nil.
func (a *Avatar) Dialog() *Dialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

// Ignore closes the newest dialog, if there is one, and tells nobody.
func (a *Avatar) Ignore() {
	a.dialogs = without(a.dialogs, a.Dialog())
	a.region.revision++
}

// Press answers the newest dialog.
func (a *Avatar) Press(button string) error {
	d := a.Dialog()
	switch {
	case d == nil:
		return fmt.Errorf("%s has no dialog open", a.Name)
	case d.TextBox:
		return fmt.Errorf("%s has a text box open, with no buttons: %q", a.Name, d.Message)
	case !slices.Contains(d.Buttons, button):
		return fmt.Errorf("%s's dialog has no button [%s], only [%s]", a.Name, button, strings.Join(slices.Concat(d.Rows()...), "] ["))
	}
	a.Ignore()
	d.answer(button)
	return nil
}

// Type answers the newest dialog, which must be a text box.
func (a *Avatar) Type(text string) error {
	d := a.Dialog()
	if d == nil || !d.TextBox {
		return fmt.Errorf("%s has no text box open", a.Name)
	}
	a.Ignore()
	d.answer(cut(text, textBoxBytes))
	return nil
}
