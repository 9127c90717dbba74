package live

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"regexp"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// Visitor is who has come to a table. The zero Visitor can only watch.
type Visitor struct {
	// Guest is the id that GuestID gives.
	Guest string
	// Avatar is the key of one who is signed in at the table's venue, with their account's name
	// and the one that they go by.
	Avatar, Account, Name string
}

// GuestID is what a table stores of a guest's secret token, which cannot be had from it.
func GuestID(token string) string {
	return fmt.Sprintf("guest-%.16x", sha256.Sum256([]byte(token)))
}

// guestName admits nothing that a viewer would make into a link, or that could pass for the board's own words.
var guestName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN '’_-]{0,19}$`)

// Player is the visitor in a seat: as themselves if signed in, or else as a guest of this name.
func (v Visitor) Player(name string) (table.Player, error) {
	if v.Avatar != "" {
		return table.Player{ID: v.Avatar, Name: v.Name, Remote: true}, nil
	}
	if v.Guest == "" {
		return table.Player{}, table.Refusal("A seat needs a token: allow this site's cookie, or send an Authorization header.")
	}
	if name = strings.Join(strings.Fields(name), " "); name != "" {
		if !guestName.MatchString(name) {
			return table.Player{}, table.Refusal("A guest's name is up to 20 letters, digits, spaces, hyphens or apostrophes.")
		}
		name += " (guest)"
	}
	return table.Player{ID: v.Guest, Name: cmp.Or(name, "Guest"), Guest: true, Remote: true}, nil
}

// Open reports whether the web may ask for the second seat.
func (s Sight) Open() bool { return s.Table.Stage == table.Waiting && s.Table.Invitation != "" }

// Invites reports whether this is the open seat's invitation.
func (s Sight) Invites(code string) bool {
	return s.Open() && subtle.ConstantTimeCompare([]byte(strings.ToLower(code)), []byte(s.Table.Invitation)) == 1
}

// join seats a visitor opposite the one who waits. At a board, as in the world, any avatar that the
// house admits may; a guest, and anyone at a private table, needs the invitation.
func (s Sight) join(v Visitor, invitation, name string) error {
	t := &s.Table
	switch {
	case t.Stage == table.Waiting && s.SeatOf(v) == engine.First:
		return table.Refusal("You are the one who is waiting. Send the invitation to a friend.")
	case !s.Open():
		return table.Refusal("No seat is open to the web here now.")
	case v.Avatar == t.Players[0].ID:
		v = Visitor{Guest: v.Guest} // the host's own browser, lent to a friend
	}
	if !s.Invites(invitation) && (v.Avatar == "" || !s.HasBoard()) {
		return table.Refusal("That seat needs an invitation, and this one is missing or no longer good. Ask for the link again.")
	}
	s.Rules.Recognise(v.Avatar, v.Account)
	if owns := v.Avatar != "" && v.Avatar == s.Record.Owner; !owns && !s.Rules.Admits(v.Avatar, false) {
		if s.Rules.Admits(v.Avatar, true) {
			return table.Refusal("This board is for its group, which the web cannot check. Please play it in-world.")
		}
		return table.Refusal("The owner of this board does not let you play here.")
	}
	p, err := v.Player(name)
	if err != nil {
		return err
	}
	return t.Join(p)
}
