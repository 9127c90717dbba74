package settings

import (
	"errors"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
)

func checkOptions[T any](t *testing.T, options []Option[T], defaults T) {
	for _, o := range options {
		if o.Says("label").String() == "" || o.Hinted && o.Hint().String() == "" {
			t.Errorf("%s has no words", o.Name)
		}
		if o.People != nil {
			continue
		}
		if !o.Now(defaults).Current {
			t.Errorf("the default %s is none of its choices", o.Name)
		}
		for _, c := range o.Choices(defaults) {
			if chosen, err := o.Choose(defaults, c.ID); err != nil || o.Now(chosen).ID != c.ID || c.Label.String() == "" {
				t.Errorf("choosing %s for %s gives %q, %v", c.ID, o.Name, o.Now(chosen).ID, err)
			}
		}
		if _, err := o.Choose(defaults, "no such choice"); err == nil {
			t.Errorf("%s takes anything", o.Name)
		}
	}
}

func TestEachChoiceOfEachOptionHoldsOnceMade(t *testing.T) {
	checkOptions(t, Options, Default())
	checkOptions(t, RuleOptions, DefaultRules())
}

func TestWhoIsAdmittedToAGroupsBoard(t *testing.T) {
	cy, mallory := people.Person{Name: "Cy Park"}, people.Person{Name: "Mallory"}
	rules := Rules{GroupOnly: true, Banned: people.List{mallory}, Managers: people.List{cy, mallory}}
	for applicant, want := range map[Applicant]error{
		{InGroup: true}:                  nil,
		{}:                               ErrOutOfGroup,
		{Remote: true}:                   ErrGroupUnknown,
		{Person: cy, Remote: true}:       nil,
		{Person: mallory, InGroup: true}: ErrBanned,
		{Person: mallory, Owns: true}:    nil,
	} {
		if got := rules.Admit(applicant); !errors.Is(got, want) {
			t.Errorf("%#v gets %v, want %v", applicant, got, want)
		}
	}
}
