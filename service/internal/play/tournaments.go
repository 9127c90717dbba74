package play

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// Director keeps the tournaments.
type Director interface {
	// Current lists a venue's that are open, running or just finished.
	Current(ctx context.Context, venue int64) ([]*tournament.Tournament, error)
	Change(tx *store.Tx, id string, change func(*tournament.Tournament) error) error
}

// desk is a board's menu.Desk for one avatar. It reads the tournaments only when a dialog asks for
// them, and its changes are stored with the board.
type desk struct {
	board
	avatar wire.Avatar
}

func (d desk) Current() (_ []*tournament.Tournament, err error) {
	if d.tournaments == nil {
		current, err := d.tables.Director.Current(d.ctx, d.venue)
		if err != nil {
			return nil, err
		}
		d.tournaments = &current
	}
	return *d.tournaments, nil
}

func (d desk) Change(t *tournament.Tournament, change func(*tournament.Tournament) error) error {
	return d.change(t, change, func(why table.Refusal) error {
		d.call.Reply.Tell(d.avatar.Key, "That came a moment too late. "+string(why))
		return nil
	})
}

func (d desk) Claim(t *tournament.Tournament, seats [2]int) error {
	sitting := tournament.Sitting{Seats: seats, MatchID: d.Table.MatchID, Page: d.Page}
	return d.change(t, func(t *tournament.Tournament) error { return t.Sit(sitting) }, func(why table.Refusal) (err error) {
		d.call.Reply.Say(string(why) + " This one is a friendly.")
		d.Table.MakeFriendly()
		d.call.State, err = json.Marshal(d.State)
		return err
	})
}

// change acts on the copy that the dialogs see, and again on the stored tournament. If that has
// moved on meanwhile and refuses, overtaken makes amends.
func (d desk) change(t *tournament.Tournament, change func(*tournament.Tournament) error, overtaken func(table.Refusal) error) error {
	if err := change(t); err != nil {
		return err
	}
	d.writes = append(d.writes, func(tx *store.Tx) error {
		err := d.tables.Director.Change(tx, t.ID, change)
		if why, refused := errors.AsType[table.Refusal](err); refused {
			return overtaken(why)
		}
		return err
	})
	return nil
}

func (d desk) SignIn(t *tournament.Tournament, name string) (string, error) {
	p := store.Player{VenueID: d.venue, Avatar: d.avatar.Key, Name: name, Account: d.avatar.Name}
	d.writes = append(d.writes, func(tx *store.Tx) error { return tx.MeetPlayer(p) })
	grant := auth.Grant{Role: auth.Player, Venue: d.venue, Subject: p.Avatar, Avatar: p.Avatar}
	return d.tables.Links.SignIn(d.ctx, d.call.Origin, grant, t.Path())
}
