package menu

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// The dialogs that offer a tournament's match.
const (
	challenge  name = "challenge"
	botFixture name = "bot fixture"
)

// fixture is a match that can begin now, seen by the entrant who would take the first seat.
type fixture struct {
	tournament *tournament.Tournament
	match      tournament.Match
	seats      [2]int
}

func isBot(e tournament.Entrant) bool { return e.Bot.IsBot() }

func fixtureIn(t *tournament.Tournament, first tournament.Entrant, suits func(tournament.Entrant) bool) (fixture, bool) {
	me := t.Find(first)
	for _, m := range t.DueFor(me) {
		if _, taken := t.SittingOf(m); !taken && suits(t.Entrants[m.Opponent(me)]) {
			return fixture{t, m, [2]int{me, m.Opponent(me)}}, true
		}
	}
	return fixture{}, false
}

// fixture finds the oldest tournament's match between an avatar and an opponent who suits.
func (v *Visit) fixture(first string, suits func(tournament.Entrant) bool) (f fixture, found bool, err error) {
	current, err := v.tournaments()
	for _, t := range current {
		if f, found = fixtureIn(t, tournament.Entrant{Avatar: first}, suits); found {
			break
		}
	}
	return f, found && err == nil, err
}

func (v *Visit) fixtureWith(newcomer string) (fixture, bool, error) {
	return v.fixture(v.Table.Players[0].ID, func(e tournament.Entrant) bool { return newcomer != "" && e.Avatar == newcomer })
}

func (v *Visit) fixtureDialog(n name) (dialog, error) {
	switch n {
	case challenge:
		return v.challenge()
	case botFixture:
		f, found, err := v.fixture(v.Avatar.Key, isBot)
		if !found {
			return dialog{}, cmp.Or[error](err, errExpired)
		}
		return f.offer(f.seats[1], func() error { return v.playBot(f) }, v.playFriendlyBot, dismiss("Cancel").press), v.admitted()
	}
	return dialog{}, nil
}

func (f fixture) offer(opponent int, play, friendly, cancel func() error) dialog {
	t := f.tournament
	return dialog{
		text: fmt.Sprintf("You are paired with %s in %s.\n\nPlay Match: %s. Whoever leaves it loses it.\nFriendly: play without it counting.",
			wire.Cut(t.Entrants[opponent].String(), scene.NameRoom), t.Fixture(f.match).Title, scene.Terms(t.Terms)),
		about:   fmt.Sprint(t.ID, f.seats),
		buttons: []button{{"Play Match", play}, {"Friendly", friendly}, {"Cancel", cancel}},
	}
}

// meet seats the avatar opposite the one who waits. If the two are paired, both are asked first.
func (v *Visit) meet() error {
	t := v.Table
	_, paired, err := v.fixtureWith(v.Avatar.Key)
	if !paired || !t.Players[0].AtBoard() {
		return cmp.Or(err, t.Join(v.player()))
	}
	if t.Challenger().ID != v.Avatar.Key {
		t.BeChallenged(v.player())
		host := *v
		host.Avatar = wire.Avatar{Key: t.Players[0].ID}
		err = host.ask(challenge)
	}
	return cmp.Or(err, v.ask(challenge))
}

// askWaiting puts an open offer to the waiting avatar again, or else their usual dialog.
func (v *Visit) askWaiting() error {
	if err := v.ask(challenge); !errors.Is(err, errExpired) {
		return err
	}
	return v.ask(waiting)
}

func (v *Visit) challenge() (dialog, error) {
	t := v.Table
	players := [2]table.Player{t.Players[0], t.Challenger()}
	f, paired, err := v.fixtureWith(players[1].ID)
	seat := v.seat()
	if v.Avatar.Key == players[1].ID {
		seat = engine.Second
	}
	if !paired || seat == engine.Nobody {
		return dialog{}, cmp.Or[error](err, errExpired)
	}
	other := players[seat.Other()]
	play := func() error {
		if t.Agree(seat) {
			return v.begin(f, players)
		}
		v.tell(fmt.Sprintf("The match begins once %s agrees.", other.Name))
		return nil
	}
	cancel := func() error {
		t.DropChallenge(players[1].ID)
		v.Reply.Tell(other.ID, players[seat].Name+" does not want to play the match now.")
		return nil
	}
	return f.offer(f.seats[seat.Other()], play, func() error { return t.Join(players[1]) }, cancel), nil
}

// chooseBot starts a game against the bot, unless the avatar has a match against one to be offered first.
func (v *Visit) chooseBot() error {
	switch _, paired, err := v.fixture(v.Avatar.Key, isBot); {
	case err != nil:
		return err
	case paired:
		return v.ask(botFixture)
	}
	return v.playFriendlyBot()
}

func (v *Visit) playFriendlyBot() error {
	t := v.Table
	bot, terms := v.wished()
	if t.Stage == table.Waiting && v.seat() != engine.Nobody {
		return v.granted(t.Join(bot))
	}
	return v.granted(t.Sit([2]table.Player{v.player(), bot}, terms))
}

func (v *Visit) playBot(f fixture) error {
	if err := v.admitted(); err != nil {
		return err
	}
	return v.begin(f, [2]table.Player{v.player(), f.tournament.Entrants[f.seats[1]].Bot})
}

func (v *Visit) begin(f fixture, players [2]table.Player) error {
	if err := v.Table.SitFixture(players, f.tournament.Terms, f.tournament.Fixture(f.match)); err != nil {
		return err
	}
	return v.Desk.Claim(f.tournament, f.seats)
}
