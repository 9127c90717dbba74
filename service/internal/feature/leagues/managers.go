package leagues

import (
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
)

// Manager is named by the owner, and known by key from their first click on, so a rename does no harm.
type Manager struct {
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitzero"`
}

// NameManagers replaces the managers. Those who stay are still known by key.
func (s *Settings) NameManagers(names []string) {
	var managers []Manager
	for _, name := range names {
		same := func(m Manager) bool { return scoreboard.FoldName(m.Name) == scoreboard.FoldName(name) }
		manager := Manager{Name: strings.TrimSpace(name)}
		if at := slices.IndexFunc(s.Managers, same); at >= 0 {
			manager.Avatar = s.Managers[at].Avatar
		}
		if manager.Name != "" && (len(managers) > maxManagers || !slices.ContainsFunc(managers, same)) {
			managers = append(managers, manager)
		}
	}
	s.Managers = managers
}

// managerAt finds an avatar among the managers, or gives -1.
func (s Settings) managerAt(who Actor) int {
	return slices.IndexFunc(s.Managers, func(m Manager) bool {
		return m.Avatar == who.Avatar || m.Avatar == "" && scoreboard.FoldName(m.Name) == scoreboard.FoldName(who.Name)
	})
}

// Admit reports whether an avatar may run the scoreboard, and if so makes them its Actor.
// With a name, which only the grid can vouch for, it also learns who is who.
func (s *Scoreboard) Admit(who Actor) bool {
	known := &s.Settings.OwnerName
	if who.Avatar != s.row.Owner {
		at := s.Settings.managerAt(who)
		if at < 0 {
			return false
		}
		s.Settings.Managers[at].Avatar, known = who.Avatar, &s.Settings.Managers[at].Name
	}
	if name, err := scoreboard.CleanName(who.Name); err == nil {
		*known = name
	}
	s.Actor = Actor{who.Avatar, *known}
	return true
}

// logManagers logs a deed for each of the managers whom other settings lack.
func (s *Scoreboard) logManagers(deed string, managers []Manager, other Settings) error {
	for _, m := range managers {
		if slices.ContainsFunc(other.Managers, func(o Manager) bool { return scoreboard.FoldName(o.Name) == scoreboard.FoldName(m.Name) }) {
			continue
		}
		if err := s.logAbout(deed, Actor{m.Avatar, m.Name}); err != nil {
			return err
		}
	}
	return nil
}
