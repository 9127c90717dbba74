package menu

import (
	"cmp"
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/templates"
)

// Click acts on a click. An early one was made before the board showed what it now waits for.
func (v *Visit) Click(target look.Target, early bool) error {
	return v.explain(v.click(target, early))
}

func (v *Visit) click(target look.Target, early bool) error {
	t, seat := v.Table, v.seat()
	switch {
	case target.Part == look.Help:
		v.tell(scene.StyleOf(v.Variant()).Primer)
		v.Reply.Give(v.Avatar.Key, templates.HelpName)
		return nil
	case target.Part == look.Set:
		return v.ask(settings)
	case !t.Occupied() && v.admitted() != nil:
		return v.turnAway(v.admitted())
	case t.Stage == table.Idle:
		return cmp.Or(v.remind(), v.ask(start))
	case !t.Occupied():
		return v.ask(reset)
	case t.Stage == table.Waiting && seat != engine.Nobody:
		return v.askWaiting()
	case t.Stage == table.Waiting && early:
		return v.ask(start) // they clicked an idle board, and may not want this opponent
	case t.Stage == table.Waiting:
		return v.join()
	case seat == engine.Nobody:
		return v.bystander()
	}
	return v.play(seat, target, early)
}

func (v *Visit) bystander() table.Refusal {
	names := v.Names(scene.NameRoom)
	return table.Refusal(fmt.Sprintf("%s and %s are playing. Watch on the web: %s", names[0], names[1], v.Links.Watch()))
}

// play acts on a seated player's click.
func (v *Visit) play(seat engine.Seat, target look.Target, early bool) error {
	t := v.Table
	if target.Part == look.Quit {
		return v.ask(quit)
	}
	if question := v.owed(); question != "" {
		return v.ask(question)
	}
	switch target.Part {
	case look.Undo:
		return t.Undo(seat)
	case look.DoublingCube:
		return v.ask(double)
	}
	if early && t.Task(seat) != table.Nothing {
		return "That click came before the glow. " + t.Hint(seat)
	}
	if cup := engine.Seat(target.Seat); target.Part == look.Cup && t.Players[cup].ID == v.Avatar.Key && t.Task(cup) != table.Nothing {
		return t.Cup(cup)
	}
	if point, ok := scene.PointOf(v.Variant(), seat, target); ok {
		return t.Click(seat, point)
	}
	return t.Hint(seat)
}
