package boards

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// field is one list of a form that edits a T, the settings or the rules.
type field[T any] struct {
	name, label, hint string
	// choices names how the field stands, and lists what else it offers.
	choices func(T) (now string, options []option[T])
}

type option[T any] struct {
	label  string
	result T
}

// The theme comes first, so that the other fields can depart from it.
var settingFields = []field[house.Settings]{
	{"theme", "Theme", "Sets all colours and materials.", button("THEMES")},
	{"player1", "Player 1", "", button("PLAYER 1")},
	{"player2", "Player 2", "", button("PLAYER 2")},
	{"frame", "Frame", "", button("FRAME")},
	{"board", "Board", "", button("BOARD")},
	{"lining", "Lining", "", button("LINING")},
	{"title", "Title", "", button("TITLE")},
	{"text-length", "Floating text", "", button("TEXT LEN")},
	{"text-colour", "Text colour", "", button("TEXT COL")},
	{"size", "Size", "A checker in cm, and the board's width.", button("SIZE")},
	{"sound", "Sound", "", among(func(s *house.Settings) *bool { return &s.Sound }, both, either("on", "off"))},
	{"demos", "Demo games", "While it is idle and someone is near.", button("TIMER", "gaps", "demos")},
	{"restart", "After a game", "", button("TIMER", "restart")},
}

var ruleFields = []field[house.Rules]{
	{"bot", "Default bot", "Wins over weaker bots are not announced.",
		among(func(r *house.Rules) *bot.Level { return &r.Level }, bot.Levels(), func(l bot.Level) string { return string(l) })},
	{"game", "Default game", "",
		among(func(r *house.Rules) *engine.Variant { return &r.Variant }, scene.Variants(), func(v engine.Variant) string { return scene.StyleOf(v).Label })},
	{"who", "Who may play", "The group must be a player's active one.",
		among(func(r *house.Rules) *bool { return &r.GroupOnly }, both, either("the board's group", "anyone"))},
	{"forfeits", "Forfeits", "Whoever leaves a game loses it.",
		among(func(r *house.Rules) *bool { return &r.Forfeits }, both, either("on", "off"))},
	{"idle", "Idle limit", "For one turn, answer or wait.",
		among(func(r *house.Rules) *time.Duration { return &r.IdleLimit }, house.IdleLimits, func(d time.Duration) string { return fmt.Sprintf("%.0f min", d.Minutes()) })},
}

// button offers what a button under SET does; given endings, only the choices that have one of them.
func button(name string, endings ...string) func(house.Settings) (string, []option[house.Settings]) {
	return func(s house.Settings) (now string, options []option[house.Settings]) {
		now, choices := house.Choices(name, s)
		for _, choice := range choices {
			if words := strings.Fields(choice.Label); len(endings) > 0 && !slices.Contains(endings, words[len(words)-1]) {
				continue
			}
			if choice.Settings == s {
				now = choice.Label
			}
			options = append(options, option[house.Settings]{choice.Label, choice.Settings})
		}
		return now, options
	}
}

var both = []bool{false, true}

func either(yes, no string) func(bool) string {
	return func(is bool) string { return map[bool]string{true: yes, false: no}[is] }
}

// among offers each of the values for one part of a T.
func among[T, V any](part func(*T) *V, values []V, label func(V) string) func(T) (string, []option[T]) {
	return func(whole T) (now string, options []option[T]) {
		now = label(*part(&whole))
		for _, value := range values {
			*part(&whole) = value
			options = append(options, option[T]{label(value), whole})
		}
		return now, options
	}
}

// choose applies the fields that the visitor changed. The rest must not undo a new theme.
func choose[T any](fields []field[T], stored T, form url.Values) (T, error) {
	chosen := stored
	for _, f := range fields {
		if was, _ := f.choices(stored); !form.Has(f.name) || form.Get(f.name) == cmp.Or(form.Get(f.name+"-was"), was) {
			continue
		}
		_, options := f.choices(chosen)
		i := slices.IndexFunc(options, func(o option[T]) bool { return o.label == form.Get(f.name) })
		if i < 0 {
			return stored, table.Refusal(f.label + " has no such choice.")
		}
		chosen = options[i].result
	}
	return chosen, nil
}

// fieldView is a field for the template. Was goes back with the form, so that an old page changes
// only what its visitor did.
type fieldView struct {
	Name, Label, Hint, Was, Selected string
	Options                          []string
}

// views keeps what was chosen in a form that was refused.
func views[T any](fields []field[T], stored T, refused url.Values) (all []fieldView) {
	for _, f := range fields {
		now, options := f.choices(stored)
		view := fieldView{Name: f.name, Label: f.label, Hint: f.hint, Was: now, Selected: cmp.Or(refused.Get(f.name), now)}
		for _, o := range options {
			view.Options = append(view.Options, o.label)
		}
		if !slices.Contains(view.Options, now) {
			view.Options = slices.Insert(view.Options, 0, now)
		}
		all = append(all, view)
	}
	return all
}
