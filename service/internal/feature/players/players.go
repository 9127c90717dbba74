// Package players is what a venue keeps of a person: their name and rating, the way to their page,
// and their say over both.
package players

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Players looks after the people of every venue.
type Players struct {
	DB     *store.DB
	Links  *access.Links
	Random io.Reader
	League *leagues.Leagues
	// Erased removes an avatar's key and name from all that is kept for a venue.
	Erased func(tx *store.Tx, venue int64, avatar string) error
}

// Link gives an avatar a page if they have none, and returns a short-lived link that signs them in.
// It leads to the path given or, without one, to their page.
func (ps *Players) Link(ctx context.Context, origin string, p store.Player, path string) (string, error) {
	p.Page = random.ID(ps.Random)
	err := ps.DB.Write(ctx, func(tx *store.Tx) (err error) {
		if err = tx.MeetPlayer(p); err == nil {
			p, err = tx.Player(p.VenueID, p.Avatar)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	grant := access.Grant{Role: access.Player, Venue: p.VenueID, Subject: p.Avatar, Avatar: p.Avatar}
	return ps.Links.SignIn(ctx, origin, grant, cmp.Or(path, paths.Player(p.Page)))
}

// SignedIn is the player whom a request signs in at a venue, or else auth.ErrNotSignedIn. One who has
// deleted their data since is signed in no longer.
func SignedIn(r *http.Request, db *store.DB, links *access.Links, venue int64) (store.Player, error) {
	grant, err := links.Session(r, func(g access.Grant) bool { return g.Role == access.Player && g.Venue == venue })
	if err != nil {
		return store.Player{}, err
	}
	var known store.Player
	err = db.Read(r.Context(), func(tx *store.Tx) (err error) {
		known, err = tx.Player(venue, grant.Avatar)
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return store.Player{}, access.ErrNotSignedIn
	}
	return known, err
}

// Hide takes a player's name off the venue's lists and pages, or puts it back.
func (ps *Players) Hide(ctx context.Context, p store.Player, hidden bool) error {
	return ps.League.Write(ctx, func(tx *store.Tx) error { return ps.League.Hide(tx, p.VenueID, p.Avatar, hidden) })
}

// Erase deletes all that a venue has of a player or, if it fails, nothing.
func (ps *Players) Erase(ctx context.Context, p store.Player) error {
	return ps.League.Write(ctx, func(tx *store.Tx) error { return ps.Erased(tx, p.VenueID, p.Avatar) })
}

// Names are a game's players as a reader may see them. One who is hidden still sees their own.
func Names(tx *store.Tx, game store.Game, reader string) (names [2]string, err error) {
	for seat, p := range game.Players() {
		names[seat] = cmp.Or(p.Name, people.Former.String())
		if p.Avatar == "" || p.Avatar == reader {
			continue
		}
		if hidden, err := tx.Hidden(game.VenueID, p.Avatar); err != nil {
			return names, err
		} else if hidden {
			names[seat] = people.Hidden.String()
		}
	}
	return names, nil
}
