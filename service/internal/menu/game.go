package menu

import (
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// The dialogs of a seated player.
const (
	double      name = "double"
	take        name = "take"
	quit        name = "quit"
	resign      name = "resign"
	resignation name = "resignation"
)

func (v *Visit) gameDialog(n name) (dialog, error) {
	seat := v.seat()
	if seat == engine.Nobody || !v.Table.Occupied() {
		return dialog{}, nil
	}
	switch {
	case n == double:
		return v.double(seat), v.Table.MayDouble(seat)
	case n == quit:
		return v.quit(seat), nil
	case n == resign:
		return v.resign(seat)
	case n != v.owed():
		return dialog{}, nil
	case n == take:
		return v.take(seat), nil
	case n == resignation:
		return v.resignation(seat), nil
	}
	return dialog{}, nil
}

// owed is the question that the game waits for this avatar to answer, if any.
func (v *Visit) owed() name {
	switch v.Table.Task(v.seat()) {
	case table.AnswerDouble:
		return take
	case table.AnswerResignation:
		return resignation
	}
	return ""
}

// AskOwed puts the opponent's double or resignation to the avatar, if one waits.
func (v *Visit) AskOwed() error {
	if question := v.owed(); question != "" {
		return v.ask(question)
	}
	return nil
}

func (v *Visit) double(seat engine.Seat) dialog {
	value := v.Table.Game.Cube().Value
	return dialog{
		text:    fmt.Sprintf("Double the game from %d to %s?", value, scene.Points(2*value)),
		about:   v.thisTurn(),
		buttons: []button{{"Double", func() error { return v.Table.Double(seat) }}, dismiss("Cancel")},
	}
}

func (v *Visit) take(seat engine.Seat) dialog {
	value := v.Table.Game.Cube().Value
	return dialog{
		text: fmt.Sprintf("%s doubles.\nTake: play on for %s, and own the cube.\nDrop: lose %s now.",
			v.Names(scene.NameRoom)[seat.Other()], scene.Points(2*value), scene.Points(value)),
		about: v.thisTurn(),
		buttons: []button{
			{"Take", func() error { return v.Table.AnswerDouble(seat, true) }},
			{"Drop", func() error { return v.Table.AnswerDouble(seat, false) }},
		},
	}
}

func (v *Visit) quit(seat engine.Seat) dialog {
	game := v.Table.Game
	cost := "nobody scores"
	if v.Rules.Forfeits && v.Table.Stage == table.Playing {
		cost = "you forfeit " + scene.Points(game.Cube().Value*int(game.SeenBy(seat).WorstLoss()))
	}
	if v.Table.Fixture.Counts() {
		cost = "you lose your match in " + v.Table.Fixture.Title
	}
	if table.Rated(v.Table.Players) {
		cost += ". It counts as a loss for your rating"
	}
	return dialog{
		text:  fmt.Sprintf("Leave the game?\nQuit: the board is reset and %s.\nResign: offer your opponent the win.", cost),
		about: v.thisGame(),
		buttons: []button{
			{"Yes, Quit", func() error { return v.Table.Leave(seat, table.Quit) }},
			v.opens("Resign", resign),
			dismiss("Cancel"),
		},
	}
}

func (v *Visit) resign(seat engine.Seat) (dialog, error) {
	t := v.Table
	wins := t.Resignable(seat)
	switch {
	case t.Stage != table.Playing || t.Offer.Open():
		return dialog{}, t.Hint(seat)
	case len(wins) == 0:
		return dialog{}, table.Refusal("Your resignation has been refused this turn. Play on, or quit.")
	}
	d := dialog{text: "How much do you resign? Your opponent may refuse.", about: v.thisGame()}
	for _, win := range wins {
		word, _, _ := strings.Cut(scene.StyleOf(v.Variant()).Wins[win], " ")
		label := capital(word)
		d.text += fmt.Sprintf("\n%s: %s", label, scene.Points(int(win)*t.Game.Cube().Value))
		d.buttons = append(d.buttons, button{label, func() error { return t.Resign(seat, win) }})
	}
	d.buttons = append(d.buttons, dismiss("Cancel"))
	return d, nil
}

func (v *Visit) resignation(seat engine.Seat) dialog {
	t := v.Table
	return dialog{
		text: fmt.Sprintf("%s offers to resign a %s, for %s.", v.Names(scene.NameRoom)[seat.Other()],
			scene.StyleOf(v.Variant()).Wins[t.Offer.Win], scene.Points(int(t.Offer.Win)*t.Game.Cube().Value)),
		about: fmt.Sprint(v.thisTurn(), " ", t.Offer.Win),
		buttons: []button{
			{"Accept", func() error { return t.AnswerResignation(seat, true) }},
			{"Refuse", func() error { return t.AnswerResignation(seat, false) }},
		},
	}
}
