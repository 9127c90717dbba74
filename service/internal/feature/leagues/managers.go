package leagues

import (
	"cmp"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

const maxManagers = 20

// NameManagers replaces the managers with those whom the owner typed.
func (s *Settings) NameManagers(typed string) error {
	named, _, err := people.ParseList(typed)
	if refused, ok := refusal.From(err); ok {
		return refusal.New("league.unfit-manager", "reason", refused.Reason)
	}
	// Counted as typed, since telling a long list's names apart is slow.
	if len(named) > maxManagers {
		return refusal.New("league.too-many-managers", "most", maxManagers)
	}
	s.Managers = s.Managers.Retyped(named)
	return nil
}

// Admit reports whether an avatar may run the scoreboard, and if so makes them its Actor.
// With a name, which only the grid can vouch for, it also learns who is who.
func (s *Scoreboard) Admit(who people.Person) bool {
	who.Name, _ = people.CleanName(who.Name) // one that will not do is as good as none
	if who.Key == s.row.Owner {
		s.Settings.OwnerName = cmp.Or(who.Name, s.Settings.OwnerName)
		s.Actor = people.Person{Key: who.Key, Name: s.Settings.OwnerName}
		return true
	}
	s.Settings.Managers.Recognise(who)
	at := s.Settings.Managers.Index(who)
	if at >= 0 {
		s.Actor = s.Settings.Managers[at]
	}
	return at >= 0
}

// logMissing logs a deed for each person on one list whom another lacks.
func (s *Scoreboard) logMissing(of, from people.List, deed text.Message) error {
	for _, manager := range of {
		if from.Has(manager) {
			continue
		}
		if err := s.logAbout(manager, deed); err != nil {
			return err
		}
	}
	return nil
}
