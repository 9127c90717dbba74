package site

import (
	"fmt"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
)

// Edits are what a visitor changed in a form. A handler that saves settings reads them, and not
// FormValue, so that a page which has been open for a while undoes nothing that was done meanwhile.
// Apply them inside the write, to what is stored by then:
//
//	edits := site.EditsOf(c)
//	s.Name = edits.Text("name", s.Name)
//	s.Listed = edits.Flag("listed", s.Listed)
//	s.Managers, err = edits.People("managers", s.Managers, checkManagers)
//	if edits.Has("range") { ... }
//
// The template needs nothing for this: Render notes what each field NAME showed, in a hidden
// NAME-was. In a post without those, such as a program's, each field that is sent counts as edited.
type Edits struct{ form url.Values }

// EditsOf reads the form that was posted.
func EditsOf(c echo.Context) Edits { return Edits{c.Request().Form} }

// Has reports whether a text, a number or a choice was edited. For a checkbox, use Flag.
func (e Edits) Has(name string) bool { return e.form.Has(name) && e.differs(name) }

func (e Edits) differs(name string) bool {
	if !e.form.Has(name + wasSuffix) {
		return e.form.Has(name)
	}
	return !sameText(e.form.Get(name), e.form.Get(name+wasSuffix))
}

// Text is what was typed or chosen if the field was edited, and otherwise now.
func (e Edits) Text(name, now string) string {
	if e.Has(name) {
		return e.form.Get(name)
	}
	return now
}

// Flag is whether a checkbox is ticked if it was clicked, and otherwise now.
func (e Edits) Flag(name string, now bool) bool {
	if e.differs(name) {
		return e.form.Get(name) != ""
	}
	return now
}

// People is the list now, with the names that were added in the field, and without those that were
// taken out of it. Check refuses a list that is too long.
func (e Edits) People(name string, now people.List, check func(people.List) error) (people.List, error) {
	if !e.Has(name) {
		return now, nil
	}
	typed, err := readPeople(e.form.Get(name), check)
	shown := now
	if err == nil && e.form.Has(name+wasSuffix) {
		shown, err = readPeople(e.form.Get(name+wasSuffix), check)
	}
	if err != nil {
		return now, err
	}
	merged := now.Edited(shown, typed)
	if err := checkPeople(merged, check); err != nil {
		return now, err
	}
	return merged, nil
}

// readPeople checks a list as it was typed, since telling a long list's names apart is slow.
func readPeople(typed string, check func(people.List) error) (people.List, error) {
	list, unfit, err := people.ParseList(typed)
	if refused, ok := refusal.From(err); ok {
		return nil, refusal.New("rules.unfit", "entry", fmt.Sprintf("%.70q", unfit), "reason", refused.Reason)
	}
	return list, checkPeople(list, check)
}

func checkPeople(list people.List, check func(people.List) error) error {
	err := check(list)
	if refused, ok := refusal.From(err); ok {
		return refusal.New("rules.unchanged", "reason", refused.Reason)
	}
	return err
}
