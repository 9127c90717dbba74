package menu

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// Wish is what an avatar has chosen under More... for their next game. What they have not chosen
// is the house's.
type Wish struct {
	Avatar  string          `json:"avatar"`
	Bot     table.Player    `json:"bot,omitzero"`
	Length  int             `json:"length,omitzero"`
	Variant *engine.Variant `json:"variant,omitzero"`
}

// Wishes are those of the last few avatars, so that nobody's choice changes another's menu.
type Wishes []Wish

const keptWishes = 4

func (v *Visit) mine(w Wish) bool { return w.Avatar == v.Avatar.Key }

func (v *Visit) wish() Wish {
	if i := slices.IndexFunc(*v.Wishes, v.mine); i >= 0 {
		return (*v.Wishes)[i]
	}
	return Wish{Avatar: v.Avatar.Key}
}

// wished is the bot and the terms that the avatar would get now.
func (v *Visit) wished() (table.Player, table.Terms) {
	w := v.wish()
	return cmp.Or(w.Bot, table.Bot(v.Rules.Level)), table.Terms{Variant: *cmp.Or(w.Variant, &v.Rules.Variant), Length: w.Length}
}

// granted passes on the result of sitting down, and forgets the wish once its game has begun.
func (v *Visit) granted(err error) error {
	if err == nil && v.Table.Stage == table.Playing {
		*v.Wishes = slices.DeleteFunc(*v.Wishes, v.mine)
	}
	return err
}

// wishes is a button that changes the avatar's wish and leads back to the start.
func (v *Visit) wishes(label string, change func(*Wish)) button {
	return button{label, func() error {
		w := v.wish()
		change(&w)
		others := slices.DeleteFunc(*v.Wishes, v.mine)
		*v.Wishes = append(others[max(len(others)+1-keptWishes, 0):], w)
		return v.ask(start)
	}}
}

// The dialogs under More...
const (
	more        name = "more"
	wishLevel   name = "level"
	wishOutside name = "outside"
	wishMatch   name = "match"
	wishVariant name = "variant"
)

func (v *Visit) wishDialog(n name) (d dialog, err error) {
	bot, terms := v.wished()
	back := start
	switch n {
	case more:
		d.text = fmt.Sprintf("Your next game: %s.\nYour bot: %s.", scene.Terms(terms), botLabel(bot))
		d.buttons = []button{v.opens("Bot Level", wishLevel), v.opens("Match", wishMatch), v.opens("Variant", wishVariant), v.myPage()}
		if d.buttons, err = v.withTournaments(append(d.buttons, v.rematch()...)); err != nil {
			return d, err
		}
		if v.Owns {
			d.buttons = append(d.buttons, v.opens("House Rules", rules), button{"Venue Page", v.offerVenuePage})
		}
	case wishMatch:
		d.text = "One game, or a match that the first to so many points wins?"
		d.buttons = []button{v.wishes("Single game", func(w *Wish) { w.Length = 0 })}
		for _, length := range table.MatchLengths {
			d.buttons = append(d.buttons, v.wishes(scene.Points(length), func(w *Wish) { w.Length = length }))
		}
		back = more
	case wishVariant:
		d.text = "Which game? In long nardy both sides run the same way round, and nothing is ever hit."
		for _, variant := range scene.Variants() {
			d.buttons = append(d.buttons, v.wishes(scene.StyleOf(variant).Label, func(w *Wish) { w.Variant = &variant }))
		}
		back = more
	}
	d.buttons = append(d.buttons, v.opens("Back", back))
	return d, nil
}
