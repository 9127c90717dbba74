package menu

import (
	"fmt"
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// The owner's dialogs for the house rules.
const (
	rules        name = "rules"
	ruleLevel    name = "rule level"
	ruleVariant  name = "rule variant"
	ruleWho      name = "rule who"
	ruleBans     name = "rule bans"
	ruleManagers name = "rule managers"
	ruleForfeits name = "rule forfeits"
	ruleIdle     name = "rule idle"
)

func (v *Visit) rulesDialog(n name) (d dialog, err error) {
	if !v.Owns {
		return d, nil
	}
	r := v.Rules
	choice := func(label string, change func()) {
		d.buttons = append(d.buttons, button{label, func() error {
			change()
			return v.ask(rules)
		}})
	}
	switch n {
	case rules:
		return v.rules()
	case ruleBans:
		return v.people("Banned", &r.Banned), nil
	case ruleManagers:
		return v.people("Managers, who may use SET", &r.Managers), nil
	case ruleLevel:
		d.text = "Which bot does a visitor get? A win over a weaker one is not announced to scoreboards."
		for _, level := range levelsOffered() {
			choice(string(level), func() { r.Level = level })
		}
	case ruleVariant:
		d.text = "Which game is the board laid out for? A visitor can still choose the other."
		for _, variant := range scene.Variants() {
			choice(scene.StyleOf(variant).Label, func() { r.Variant = variant })
		}
	case ruleWho:
		d.text = "Who may play: anyone, or only those whose active group is the board's?"
		choice("Anyone", func() { r.GroupOnly = false })
		choice("Group", func() { r.GroupOnly = true })
	case ruleForfeits:
		d.text = "With forfeits, whoever leaves a game loses it: the cube times the worst loss still possible."
		choice("On", func() { r.Forfeits = true })
		choice("Off", func() { r.Forfeits = false })
	case ruleIdle:
		d.text = "How long may one turn, answer or wait take?"
		for _, limit := range house.IdleLimits {
			choice(minutes(limit), func() { r.IdleLimit = limit })
		}
	}
	d.buttons = append(d.buttons, v.opens("Back", rules))
	return d, nil
}

func (v *Visit) rules() (dialog, error) {
	r, who := v.Rules, "anyone"
	if r.GroupOnly {
		who = "the group"
	}
	link, err := v.OwnerLink()
	return dialog{
		text: fmt.Sprintf("House rules\nDefault bot: %s\nDefault game: %s\nWho may play: %s\nBanned: %d  Managers: %d\n"+
			"Forfeits: %s\nIdle limit: %s\nOn the web: %s",
			r.Level, scene.StyleOf(r.Variant).Label, who, len(r.Banned), len(r.Managers),
			onOrOff(r.Forfeits), minutes(r.IdleLimit), link),
		buttons: []button{
			v.opens("Default Bot", ruleLevel), v.opens("Default Game", ruleVariant),
			v.opens("Who Plays", ruleWho), v.opens("Ban List", ruleBans), v.opens("Managers", ruleManagers),
			v.opens("Forfeits", ruleForfeits), v.opens("Idle Limit", ruleIdle), v.opens("Back", more),
		},
	}, err
}

// people is a text box that adds a name to a list, or takes it off.
func (v *Visit) people(title string, people *house.People) dialog {
	const ask = "Type an account name or key to add it, or one that is listed to remove it.\n\n"
	listed := "nobody"
	if len(*people) > 0 {
		listed = list(*people)
	}
	return dialog{
		text: wire.Cut(ask+title+": "+listed, wire.MaxDialog),
		typed: func(text string) error {
			if i := people.Find(text); i >= 0 {
				v.tell(fmt.Sprintf("Removed %s.", (*people)[i]))
				*people = slices.Delete(*people, i, i+1)
				return v.ask(rules)
			}
			longer, err := people.With(text)
			if err != nil {
				return table.Refusal("Nothing was changed: " + err.Error() + ".")
			}
			*people = longer
			v.tell(fmt.Sprintf("Added %s.", longer[len(longer)-1]))
			return v.ask(rules)
		},
	}
}
