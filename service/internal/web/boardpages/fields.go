package boardpages

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/settings"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// field is an option for the template.
type field struct {
	Name        string
	Label, Hint text.Message
	// Value is the id of a choice or, without Choices, a list of people. Was goes back with the form,
	// so that an old page changes only what its visitor did.
	Value, Was string
	Choices    []choice
}

type choice struct {
	ID    string
	Label text.Message
}

// fields keeps what was chosen in a form that was refused. Lists of people come last, as they are larger.
func fields[T any](options []settings.Option[T], stored T, refused url.Values) (all struct{ Choices, Lists []field }) {
	for _, o := range options {
		f := field{Name: o.Name, Label: o.Says("label"), Hint: o.Hint(), Was: valueOf(o, stored)}
		if f.Value = f.Was; refused.Has(o.Name) {
			f.Value = refused.Get(o.Name)
		}
		if o.People != nil {
			all.Lists = append(all.Lists, f)
			continue
		}
		if now := o.Now(stored); !now.Current {
			f.Choices = append(f.Choices, choice{now.ID, now.Label})
		}
		for _, c := range o.Choices(stored) {
			f.Choices = append(f.Choices, choice{c.ID, c.Label})
		}
		all.Choices = append(all.Choices, f)
	}
	return all
}

func valueOf[T any](o settings.Option[T], whole T) string {
	if o.People == nil {
		return o.Now(whole).ID
	}
	var lines strings.Builder
	for _, person := range *o.People(&whole) {
		fmt.Fprintln(&lines, person)
	}
	return lines.String()
}

// choose applies the fields that the visitor changed. The rest must not undo a new theme.
func choose[T any](options []settings.Option[T], stored T, form url.Values) (chosen T, err error) {
	chosen = stored
	for _, o := range options {
		was := valueOf(o, stored)
		if form.Has(o.Name + "-was") {
			was = form.Get(o.Name + "-was")
		}
		switch value := form.Get(o.Name); {
		case !form.Has(o.Name) || value == was:
		case o.People != nil:
			err = retype(o.People(&chosen), value)
		default:
			chosen, err = o.Choose(chosen, value)
		}
		if err != nil {
			return stored, err
		}
	}
	return chosen, nil
}

func retype(list *people.List, typed string) error {
	next, unfit, err := people.ParseList(typed)
	if refused, ok := refusal.From(err); ok {
		return refusal.New("rules.unfit", "entry", fmt.Sprintf("%.70q", unfit), "reason", refused.Reason)
	}
	// Counted first as typed, since telling a long list's names apart is slow.
	if refused, ok := refusal.From(settings.CheckList(next)); ok {
		return refusal.New("rules.unchanged", "reason", refused.Reason)
	}
	*list = list.Retyped(next)
	return nil
}
