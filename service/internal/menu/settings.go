package menu

import (
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// settings is the dialog under SET. Each of those below it is named after its button.
const settings name = "settings"

var settingsButtons = []name{
	"THEMES", "PLAYER 1", "PLAYER 2",
	"FRAME", "BOARD", "LINING",
	"TITLE", "TEXT LEN", "TEXT COL",
	"SIZE", "SOUND", "TIMER",
}

func (v *Visit) resetWarning() string {
	if v.seat() != engine.Nobody && v.Table.Occupied() && v.Table.Stage != table.Waiting {
		return "A change resets your game, as a quit."
	}
	return "A change resets a game in progress."
}

func (v *Visit) manages() error {
	if v.Owns || v.Rules.Manages(v.Avatar.Key) {
		return nil
	}
	return table.Refusal("Only the board's owner and managers can change its settings.")
}

func (v *Visit) settingsDialog(n name) (dialog, error) {
	if n == settings {
		return v.settings()
	}
	now, choices := house.Choices(string(n), *v.Settings)
	if len(choices) == 0 {
		return dialog{}, nil
	}
	d := dialog{text: fmt.Sprintf("%s: %s\n\n%s", n, now, v.resetWarning())}
	if n == "SIZE" && v.Worn {
		d.text += "\nWhile worn, the board shows at " + look.SizeLabel(look.LargestWorn) + " at most."
	}
	for _, choice := range choices {
		d.buttons = append(d.buttons, v.sets(choice.Label, choice.Settings, n))
	}
	d.buttons = append(d.buttons, v.opens("BACK", settings))
	return d, v.manages()
}

func (v *Visit) settings() (dialog, error) {
	if err := v.manages(); err != nil {
		return dialog{}, err
	}
	link, err := v.OwnerLink()
	s := *v.Settings
	dress := s.Dress
	d := dialog{text: fmt.Sprintf(
		"Players: %s, %s\nFrame: %s  Board: %s\nLining: %s  Title: %s\nText: %s, %s\nSize: %s  Sound: %s\nTimer: %s\n%s\nHouse rules: %s",
		dress.Player[0], dress.Player[1], dress.Frame, dress.Board, dress.Lining, dress.Title, s.Text, dress.Text,
		look.SizeLabel(dress.Size), onOrOff(s.Sound), s.Timers(), v.resetWarning(), link)}
	for _, n := range settingsButtons {
		b := v.opens(string(n), n)
		if n == "SOUND" {
			toggled := s
			toggled.Sound = !s.Sound
			b = v.sets(string(n), toggled, settings)
		}
		d.buttons = append(d.buttons, b)
	}
	return d, err
}

// sets is a button that changes the settings and returns to a dialog.
func (v *Visit) sets(label string, changed house.Settings, back name) button {
	return button{label, func() error {
		switch {
		case changed.Dress.Player[0] == changed.Dress.Player[1]:
			v.tell(fmt.Sprintf("The other player is %s already. The two need different colours.", label))
		case changed != *v.Settings:
			if v.Table.Occupied() {
				v.Reply.Say(v.player().Name + " changed the board's settings, which resets it.")
			}
			*v.Settings = changed
			if err := v.Table.ResetBy(v.Avatar.Key); err != nil {
				return err
			}
		}
		return v.ask(back)
	}}
}
