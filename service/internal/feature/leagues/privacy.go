package leagues

import (
	"errors"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

func (s *Scoreboard) hidden(avatar string) (bool, error) {
	if avatar == "" {
		return false, nil
	}
	return s.tx.Hidden(s.row.VenueID, avatar)
}

// shownName gives the name under which a ledger or a log may show an avatar.
func (s *Scoreboard) shownName(avatar, name string) (string, error) {
	if hidden, err := s.hidden(avatar); hidden || err != nil {
		return text.New("league.hidden").String(), err
	}
	return name, nil
}

// Hide takes an avatar off every list, season and report of a venue, and their name out of its
// ledgers and logs, or shows them again. Their wins are still counted meanwhile.
func (l *Leagues) Hide(tx *store.Tx, venue int64, avatar string, hidden bool) error {
	if err := tx.SetHidden(venue, avatar, hidden); err != nil {
		return err
	}
	return l.everywhere(tx, venue, avatar, func(s *Scoreboard, standings []store.Standing) error {
		for _, p := range standings {
			if err := s.store(&p); err != nil {
				return err
			}
		}
		return nil
	})
}

// Erase deletes an avatar from every list, ledger, season, log and report of a venue, for good.
// Others keep their wins over them, a wish to be hidden is left as it is, and the log says how many
// points went.
func (l *Leagues) Erase(tx *store.Tx, venue int64, avatar string) error {
	return l.everywhere(tx, venue, avatar, func(s *Scoreboard, standings []store.Standing) error {
		if err := s.keepPairCounts(avatar); err != nil {
			return err
		}
		var points int64
		for _, p := range standings {
			points += p.Total
			if err := s.drop(p); err != nil {
				return err
			}
		}
		s.Settings.Managers = s.Settings.Managers.Without(people.Person{Key: avatar})
		if avatar == s.row.Owner {
			s.Settings.OwnerName = ""
		}
		if err := tx.EraseMentions(s.id, avatar); err != nil || len(standings) == 0 {
			return err
		}
		// Whoever has the venue's key can sign in as any player, so the owner must be able to see this.
		return s.log(text.New("log.erased", "count", points))
	})
}

// everywhere visits each scoreboard of a venue with an avatar's standings on it. Points that were
// added by hand or imported under a name that the avatar has had there become theirs first.
func (l *Leagues) everywhere(tx *store.Tx, venue int64, avatar string, visit func(*Scoreboard, []store.Standing) error) error {
	if avatar == "" {
		return errors.New("leagues: no avatar was given")
	}
	ids, err := tx.ScoreboardsOf(venue)
	if err != nil {
		return err
	}
	if err := tx.ClaimNamesakes(venue, avatar); err != nil {
		return err
	}
	for _, id := range ids {
		s, err := l.load(tx, id)
		if err != nil {
			return err
		}
		if s.hasChore() {
			return errBusy
		}
		standings, err := tx.StandingsOfAvatar(id, avatar)
		if err != nil {
			return err
		}
		for _, p := range standings {
			if err := tx.ClaimChanges(id, p.Name, avatar); err != nil {
				return err
			}
		}
		if err := visit(s, standings); err != nil {
			return err
		}
		if err := s.save(); err != nil {
			return err
		}
	}
	return nil
}
