package director

import (
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
)

// Veil readies a tournament to be shown to all, by renaming those who wish to be hidden. Do not store it afterwards.
func Veil(tx *store.Tx, t *tournament.Tournament) error {
	var avatars []string
	for _, e := range t.Entrants {
		avatars = append(avatars, e.Avatar)
	}
	hidden, err := tx.HiddenAmong(t.Venue, avatars)
	for i, e := range t.Entrants {
		switch {
		case slices.Contains(hidden, e.Avatar):
			t.Entrants[i].Name = "A hidden player"
		case e.Avatar != "" && e.Name == "":
			t.Entrants[i].Name = "An invited player"
		}
	}
	return err
}

// Posters gives a disc its page for each of the venue's tournaments that has started.
func (d *Director) Posters(tx *store.Tx, venue int64) (posters []look.Disc, err error) {
	current, err := d.current(tx, venue)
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

// Erase takes a person out of every tournament that a venue has had.
func (d *Director) Erase(tx *store.Tx, venue int64, person tournament.Entrant) error {
	return d.everywhere(tx, venue, func(t *tournament.Tournament) bool { return t.Erase(person) })
}

// Recognise ties a person to the entries that the owner made under their name, so that their wish
// to be hidden covers those too.
func (d *Director) Recognise(tx *store.Tx, venue int64, person tournament.Entrant) error {
	return d.everywhere(tx, venue, func(t *tournament.Tournament) bool { return t.Recognise(person) })
}

func (d *Director) everywhere(tx *store.Tx, venue int64, changes func(*tournament.Tournament) bool) error {
	all, err := List(tx, venue, time.Time{}, -1)
	for _, t := range all {
		if changes(t) {
			if err := d.save(tx, t); err != nil {
				return err
			}
		}
	}
	return err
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
