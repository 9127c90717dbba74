package menu

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// The dialogs that lead to a game.
const (
	start   name = "start"
	waiting name = "waiting"
	reset   name = "reset"
)

func (v *Visit) startDialog(n name) (dialog, error) {
	switch {
	case n == start:
		return v.start()
	case n == waiting && v.Table.Stage == table.Waiting && v.seat() != engine.Nobody:
		return v.waiting(), nil
	case n == turnedAway:
		return v.turnedAway(), nil
	case n == reset:
		return v.reset()
	}
	return v.wishDialog(n)
}

func (v *Visit) player() table.Player {
	legacy := strings.TrimSuffix(v.Avatar.Name, " Resident")
	return table.Player{ID: v.Avatar.Key, Name: cmp.Or(v.Avatar.DisplayName, legacy, "A visitor")}
}

// admitted refuses an avatar whom the house rules keep from playing.
func (v *Visit) admitted() error {
	switch {
	case v.Owns || v.Rules.Admits(v.Avatar.Key, v.Avatar.SameGroup):
		return nil
	case v.Rules.Admits(v.Avatar.Key, true):
		return table.Refusal("This board is for its group. Make that group your active one, and click again.")
	}
	return table.Refusal("The owner of this board does not let you play here.")
}

func (v *Visit) start() (dialog, error) {
	t := v.Table
	if t.Occupied() && t.Stage != table.Waiting {
		return dialog{}, v.bystander()
	}
	bot, terms := v.wished()
	me := v.player()
	sit := func(first, second table.Player) func() error {
		return func() error { return v.granted(t.Sit([2]table.Player{first, second}, terms)) }
	}
	human := button{"Play Human", func() error {
		if t.Stage == table.Waiting && v.seat() == engine.Nobody {
			return v.join()
		}
		return v.granted(t.Wait(me, terms))
	}}
	if v.Worn {
		human.label = "Wait"
	}
	return dialog{
		text: fmt.Sprintf("Welcome! Play %s?\n\n%s: wait for someone to join you.\nPlay Bot: face the %s bot.\n"+
			"Play Self: move both sides.\nBot vs. Bot: watch a game.\n\nNew to the game? Click HELP on the board.",
			scene.Terms(terms), human.label, botLabel(bot)),
		buttons: []button{
			human, dismiss("No Thanks"), v.opens("More...", more),
			{"Play Bot", v.chooseBot}, {"Play Self", sit(me, me)}, {"Bot vs. Bot", sit(bot, bot)},
		},
	}, v.admitted()
}

func (v *Visit) join() error {
	if err := v.admitted(); err != nil {
		return err
	}
	return v.meet()
}

func (v *Visit) waiting() dialog {
	t := v.Table
	bot, _ := v.wished()
	return dialog{
		text: fmt.Sprintf("You are waiting for an opponent.\n\nPlay Bot: face the %s bot instead.\nInvite: get a link for someone to play you from a browser.\nCancel: free the board.", botLabel(bot)),
		buttons: []button{
			{"Invite", v.invite},
			{"Play Bot", v.chooseBot},
			dismiss("Keep Waiting"),
			{"Cancel", func() error { return t.Leave(engine.First, table.Quit) }},
		},
	}
}

func (v *Visit) reset() (dialog, error) {
	t := v.Table
	if t.Occupied() && !t.MayRematch(v.Avatar.Key) {
		return dialog{}, errExpired
	}
	d := dialog{text: "The game is over. Reset the board?"}
	if t.Stage == table.Playing || t.BetweenGames() {
		d.text = "The bots are playing. Reset the board?"
	}
	d.buttons = []button{
		{"Yes, Reset", func() error {
			if !t.Occupied() { // the opponent may have asked for a rematch meanwhile
				t.Reset()
			}
			return v.ask(start)
		}},
		dismiss("No"),
	}
	// Asked while the game was on show, the offer outlasts the board's own reset.
	d.buttons = append(d.buttons, v.rematch()...)
	return d, v.admitted()
}

// rematch is the button for one who has just played here, and nothing for anyone else.
func (v *Visit) rematch() []button {
	if !v.Table.MayRematch(v.Avatar.Key) || v.admitted() != nil {
		return nil
	}
	return []button{{"Rematch", func() error { return v.Table.Rematch(v.Avatar.Key) }}}
}
