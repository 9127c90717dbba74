package webtest

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Avatar is the same one for the same name. The id of their page is their name without spaces.
func Avatar(name string) table.Player {
	return table.Player{ID: fmt.Sprintf("00000000-0000-4000-8000-%012x", (name + "      ")[:6]), Name: name}
}

// Play stores a game with these actions as a table would, and gives its id. If they do not end it,
// the second player has left.
func (s *Site) Play(first, second table.Player, variant engine.Variant, actions ...string) string {
	s.t.Helper()
	s.Pass(time.Minute)
	s.games++
	id, start := fmt.Sprint("game", s.games), engine.NewGame(variant)
	o := table.Outcome{Start: start, Leaver: engine.Nobody, Began: s.now(), Ended: s.now(), Deal: table.Deal{
		Players: [2]table.Player{first, second}, Terms: table.Terms{Variant: variant}, GameID: id, MatchID: id, Game: start,
	}}
	for _, line := range actions {
		action, err := o.Game.ParseAction(line)
		s.Must(err)
		o.Game, err = o.Game.Do(action)
		s.Must(err)
		o.Log += line + "\n"
	}
	if _, over := o.Game.Result(); !over {
		o.Leaver = engine.Second
	}
	s.write(func(tx *store.Tx) error {
		return errors.Join(reviews.KeepGame(tx, s.Venue, o), reviews.Enqueue(tx, s.Venue, o), reviews.CountDice(tx, s.Venue, o), players.Rate(tx, s.Venue, o))
	})
	return id
}

// Work lets the background jobs that fall due in a few seconds run.
func (s *Site) Work() {
	s.t.Helper()
	s.Pass(5 * time.Second)
	s.Must(s.Tick(s.t.Context()))
}

// SignedIn is a browser in which an avatar is signed in, as a player or as an owner.
func (s *Site) SignedIn(p table.Player, role access.Role) Browser {
	s.write(func(tx *store.Tx) error {
		return tx.MeetPlayer(store.Player{VenueID: s.Venue, Avatar: p.ID, Name: p.Name, Page: strings.ReplaceAll(p.Name, " ", "")})
	})
	b := s.Stranger()
	b.signIn(access.Grant{Role: role, Venue: s.Venue, Subject: p.ID, Avatar: p.ID}, "/")
	return b
}

func (s *Site) write(change func(*store.Tx) error) {
	s.t.Helper()
	s.Must(s.DB.Write(s.t.Context(), change))
}
