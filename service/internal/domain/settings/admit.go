package settings

import (
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
)

// Applicant is someone who asks to play. A guest on the web has neither key nor name.
type Applicant struct {
	people.Person
	// Owns says that they own the board.
	Owns    bool
	InGroup bool
	// Remote marks one who comes from the web, where nobody can tell their group.
	Remote bool
}

// The ways in which Admit refuses.
var (
	ErrBanned       = refusal.Forbidden.New("rules.banned")
	ErrOutOfGroup   = refusal.Forbidden.New("rules.out-of-group")
	ErrGroupUnknown = refusal.Forbidden.New("rules.group-unknown")
)

// Admit is the one check of who may play, in the world and on the web.
func (r Rules) Admit(a Applicant) error {
	switch {
	case a.Owns:
		return nil
	case r.Banned.Has(a.Person):
		return ErrBanned
	case !r.GroupOnly || a.InGroup || r.Managers.Has(a.Person):
		return nil
	case a.Remote:
		return ErrGroupUnknown
	}
	return ErrOutOfGroup
}

// Recognise ties an avatar's key to any entry under their account's name, which then outlasts a rename.
func (r Rules) Recognise(avatar people.Person) {
	r.Managers.Recognise(avatar)
	r.Banned.Recognise(avatar)
}
