package director

import (
	"context"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/player"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
)

// Veil readies a tournament to be shown to all, by renaming those who wish to be hidden. Do not store it afterwards.
func Veil(tx *store.Tx, t *tournament.Tournament) error {
	hidden, err := tx.HiddenPlayers(t.Venue)
	for _, p := range hidden {
		if i := t.Find(tournament.Person(p.Avatar, p.Account)); i != tournament.Nobody {
			t.Entrants[i].Name = player.HiddenName
		}
	}
	for i, e := range t.Entrants {
		if e.Avatar != "" && e.Name == "" { // entered by key, which is not for the public
			t.Entrants[i].Name = "An invited player"
		}
	}
	return err
}

// Shown lists a venue's tournaments for its page, veiled: those that go on, then the last few that were finished.
func (d *Director) Shown(ctx context.Context, venue int64) (shown []*tournament.Tournament, err error) {
	err = d.DB.Read(ctx, func(tx *store.Tx) error {
		shown, err = held(tx, venue, time.Time{})
		for _, t := range shown {
			err = errors.Join(err, Veil(tx, t))
		}
		return err
	})
	return shown, err
}

// Posters gives a disc its page for each of the venue's tournaments that has started.
func (d *Director) Posters(tx *store.Tx, venue int64) (posters []look.Disc, err error) {
	current, err := held(tx, venue, d.Tables.Now().Add(-afterglow))
	for _, t := range current {
		if !t.Started {
			continue
		}
		if err := Veil(tx, t); err != nil {
			return nil, err
		}
		heading, lines := t.Poster(look.DiscLines)
		posters = append(posters, look.Disc{Heading: heading, Lines: lines})
	}
	return posters, err
}

// Erase is the player.Eraser that takes a person out of every tournament that a venue has had,
// also where the owner entered them by name.
func (d *Director) Erase(tx *store.Tx, venue int64, avatar string) error {
	known, err := tx.Player(venue, avatar)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return err
	}
	person := tournament.Person(avatar, known.Account)
	all, err := List(tx, venue, time.Time{}, -1)
	if err != nil {
		return err
	}
	names := map[string]bool{}
	for _, t := range all {
		i := t.Find(person)
		if i == tournament.Nobody {
			continue
		}
		names[t.Entrants[i].String()] = true
		t.Erase(person)
		if err := d.save(tx, t); err != nil {
			return err
		}
	}
	// A board's last reply may have told someone else whom they are to play.
	for name := range names {
		if err := object.Scrub(tx, venue, object.Board, name, func(*object.Record) error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

// Admit refuses a sign-up on the web by someone whom none of the venue's boards would let play.
func Admit(tx *store.Tx, venue int64, person tournament.Entrant) error {
	const mostBoards = 200
	boards, err := tx.Objects(venue, object.Board, mostBoards)
	if err != nil {
		return err
	}
	refusal := table.Refusal("The owner does not let you play at this venue's boards.")
	for _, board := range boards {
		state, err := play.ReadState(board.State)
		if err != nil {
			return err
		}
		state.Rules.Recognise(person.Avatar, person.Name)
		switch {
		case board.Owner == person.Avatar || state.Rules.Admits(person.Avatar, false):
			return nil
		case state.Rules.Admits(person.Avatar, true):
			refusal = "This venue's boards are for its group, which the web cannot check. Please sign up at a board."
		}
	}
	return refusal
}
