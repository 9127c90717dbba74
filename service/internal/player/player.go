// Package player is what a venue keeps of a person: their name and rating, the way to their page,
// and their say over both.
package player

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/league"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// HiddenName stands for a player who has asked to be hidden.
const HiddenName = "A hidden player"

// Players looks after the people of every venue.
type Players struct {
	DB     *store.DB
	Links  *auth.Links
	Chance io.Reader
	League *league.League
	// Erasers run in this order. Every feature that stores an avatar's key or name adds one.
	Erasers []Eraser
}

// An Eraser removes an avatar's key and name from what one feature keeps for a venue.
type Eraser func(tx *store.Tx, venue int64, avatar string) error

// Link gives an avatar a page if they have none, and returns a short-lived link that signs them in to it.
func (ps *Players) Link(ctx context.Context, origin string, p store.Player) (string, error) {
	p.Page = auth.NewID(ps.Chance)
	err := ps.DB.Write(ctx, func(tx *store.Tx) (err error) {
		if err = tx.MeetPlayer(p); err == nil {
			p, err = tx.Player(p.VenueID, p.Avatar)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	grant := auth.Grant{Role: auth.Player, Venue: p.VenueID, Subject: p.Avatar, Avatar: p.Avatar}
	return ps.Links.SignIn(ctx, origin, grant, "/player/"+p.Page)
}

// SignedIn is the player whom a request signs in at a venue, or else auth.ErrNotSignedIn. One who has
// deleted their data since is signed in no longer.
func SignedIn(r *http.Request, db *store.DB, links *auth.Links, venue int64) (store.Player, error) {
	grant, err := links.Session(r, func(g auth.Grant) bool { return g.Role == auth.Player && g.Venue == venue })
	if err != nil {
		return store.Player{}, err
	}
	var known store.Player
	err = db.Read(r.Context(), func(tx *store.Tx) (err error) {
		known, err = tx.Player(venue, grant.Avatar)
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return store.Player{}, auth.ErrNotSignedIn
	}
	return known, err
}

// Hide takes a player's name off the venue's lists and pages, or puts it back.
func (ps *Players) Hide(ctx context.Context, p store.Player, hidden bool) error {
	return ps.League.Write(ctx, func(tx *store.Tx) error { return ps.League.Hide(tx, p.VenueID, p.Avatar, hidden) })
}

// Erase deletes all that a venue has of a player or, if it fails, nothing.
func (ps *Players) Erase(ctx context.Context, p store.Player) error {
	return ps.League.Write(ctx, func(tx *store.Tx) error {
		for _, erase := range ps.Erasers {
			if err := erase(tx, p.VenueID, p.Avatar); err != nil {
				return err
			}
		}
		return nil
	})
}

// Names are a game's players as a reader may see them. One who is hidden still sees their own.
func Names(tx *store.Tx, game store.Game, reader string) (names [2]string, err error) {
	for seat, p := range game.Players() {
		names[seat] = cmp.Or(p.Name, table.FormerName)
		if p.Avatar == "" || p.Avatar == reader {
			continue
		}
		if hidden, err := tx.Hidden(game.VenueID, p.Avatar); err != nil {
			return names, err
		} else if hidden {
			names[seat] = HiddenName
		}
	}
	return names, nil
}
