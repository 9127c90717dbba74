package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

const outsideCaution = "A win over an outside bot counts for no scoreboard or rating."

// levelsOffered has the bots worth a visitor's time first, and the simple ones after them.
func levelsOffered() []bot.Level {
	levels := bot.Levels()
	simple := slices.Index(levels, bot.Careful) + 1
	return slices.Concat(levels[simple:], levels[:simple])
}

// botLabel is what dialogs call a bot: its level, or the name under which it is registered.
func botLabel(p table.Player) string {
	if p.Outside != "" {
		return strings.TrimSuffix(p.Name, " bot")
	}
	return string(p.Level)
}

func (v *Visit) botButtons(bots ...table.Player) (buttons []button) {
	for _, p := range bots {
		buttons = append(buttons, v.wishes(botLabel(p), func(w *Wish) { w.Bot = p }))
	}
	return buttons
}

// botDialog offers our levels and the venue's outside bots, which get a dialog of their own if they
// do not fit.
func (v *Visit) botDialog(n name) (d dialog, err error) {
	if n != wishLevel && n != wishOutside {
		return d, nil
	}
	outsiders, err := v.OutsideBots()
	if n == wishOutside {
		return dialog{
			text:    "Which outside bot? " + outsideCaution,
			buttons: append(v.botButtons(outsiders...), v.opens("Back", wishLevel)),
		}, err
	}
	chosen, _ := v.wished()
	d.text = fmt.Sprintf("Which bot? It is %s now.\nFrom weakest to strongest: %s.\nA win counts on scoreboards against %s or stronger.",
		botLabel(chosen), list(bot.Levels()), v.Rules.Level)
	for _, level := range levelsOffered() {
		d.buttons = append(d.buttons, v.botButtons(table.Bot(level))...)
	}
	if len(outsiders) > 0 {
		d.text += "\n\nThe others are outside bots, which this venue has added. " + outsideCaution
	}
	if len(d.buttons)+len(outsiders) < wire.MaxButtons {
		d.buttons = append(d.buttons, v.botButtons(outsiders...)...)
	} else {
		d.buttons = append(d.buttons, v.opens("Outside...", wishOutside))
	}
	d.buttons = append(d.buttons, v.opens("Back", more))
	return d, err
}
