package leagues

import (
	"fmt"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const maxScore = 999_999_999 // the most that a report can hold

// Points says a number of points in words.
func Points(n int64) string {
	if n == 1 {
		return "1 point"
	}
	return fmt.Sprint(n, " points")
}

// Players says a number of players in words.
func Players(n int) string {
	if n == 1 {
		return "1 player"
	}
	return fmt.Sprint(n, " players")
}

// Add counts points as a win for a name, avatar or not, and gives the player's new score.
func (s *Scoreboard) Add(win scoreboard.Score) (scoreboard.Score, error) {
	p, err := s.named(win.Name)
	if err != nil {
		return win, err
	}
	if p.Total+win.Points > maxScore {
		return win, refuse("a score cannot pass %d", maxScore)
	}
	if err := s.enrol(&p); err != nil {
		return win, err
	}
	entry := store.Entry{Kind: store.EntryAdded, State: store.EntryCounted, Points: win.Points, Best: win.Points}
	if _, err := s.enter(&p, entry, s.now); err != nil {
		return win, err
	}
	return s.score(p), s.logPlayer("added "+Points(win.Points)+" for", p)
}

// Find gives the shown player who has a name.
func (s *Scoreboard) Find(name string) (store.Standing, error) {
	name, err := scoreboard.CleanName(name)
	if err != nil {
		return store.Standing{}, Refusal(err.Error())
	}
	p, err := s.named(name)
	if err == nil && !p.Shown {
		err = refuse("nobody called %q is on this scoreboard", name)
	}
	return p, err
}

// Player gives a shown player by number, or store.ErrNotFound.
func (s *Scoreboard) Player(number int64) (store.Standing, error) {
	p, err := s.tx.Standing(s.id, number)
	if err == nil && !p.Shown {
		err = store.ErrNotFound
	}
	return p, err
}

// Remove takes a player off the lists by voiding their entries, which can be counted again.
func (s *Scoreboard) Remove(p store.Standing) error {
	entries, err := s.tx.CountedEntries(p)
	if err != nil {
		return err
	}
	if err := s.logPlayer("removed, with "+Points(p.Total)+",", p); err != nil {
		return err
	}
	return s.mark(&p, entries, store.EntryVoided)
}

func (s *Scoreboard) mark(p *store.Standing, entries []store.Entry, state string) error {
	for _, entry := range entries {
		entry.State = state
		if err := s.tx.SaveEntry(entry); err != nil {
			return err
		}
	}
	return s.recount(p)
}

// Judge voids one entry, or counts one that was voided or that the league's rules left out.
func (s *Scoreboard) Judge(number int64, counts bool) error {
	entry, err := s.tx.Entry(s.id, number)
	if err != nil || (entry.State == store.EntryCounted) == counts {
		return err
	}
	p, err := s.tx.Standing(s.id, entry.Player)
	if err != nil {
		return err
	}
	state, deed := store.EntryVoided, "voided "
	if counts {
		state, deed = store.EntryCounted, "counted "
	}
	if err := s.mark(&p, []store.Entry{entry}, state); err != nil {
		return err
	}
	return s.logPlayer(deed+Points(entry.Points)+" of", p)
}

// Correct gives a player another total and best game, without moving them among the new players.
func (s *Scoreboard) Correct(p store.Standing, total, best int64) error {
	switch {
	case total == p.Total && best == p.Best:
		return nil
	case total < 0 || total > maxScore || best < 0:
		return refuse("a score must be from 0 to %d", maxScore)
	case best == p.Best:
		best = min(best, total)
	case best > total:
		return refuse("the best game cannot be more than the total")
	}
	entries, err := s.tx.CountedEntries(p)
	if err != nil {
		return err
	}
	deed := fmt.Sprintf("changed the total from %d to %d and the best game from %d to %d for", p.Total, total, p.Best, best)
	if err := s.replace(&p, entries, store.Entry{Points: total, Best: best}, p.LastStamp.Time()); err != nil {
		return err
	}
	return s.logPlayer(deed, p)
}

// replace puts one entry in the place of others, which stay in the ledger.
func (s *Scoreboard) replace(p *store.Standing, old []store.Entry, with store.Entry, at time.Time) error {
	if len(old) > 0 {
		if err := s.mark(p, old, store.EntryReplaced); err != nil {
			return err
		}
	}
	with.Kind, with.State = store.EntrySet, store.EntryCounted
	_, err := s.enter(p, with, at)
	return err
}

// Rename mends a name that was added by hand or is still missing. If another player has the new
// name, the two become one.
func (s *Scoreboard) Rename(p store.Standing, name string) error {
	name, err := scoreboard.CleanName(name)
	switch {
	case err != nil:
		return Refusal(err.Error())
	case name == p.Name:
		return nil
	case p.Avatar != "" && !p.Unnamed:
		return refuse("an avatar's name comes from the grid")
	}
	rename(&p, name)
	if err := s.absorbTwins(&p); err != nil {
		return err
	}
	if err := s.store(&p); err != nil {
		return err
	}
	return s.logPlayer("corrected a name to", p)
}
