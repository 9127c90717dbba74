package leagues

import (
	"context"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Imported is what an import does to one player.
type Imported struct {
	Name          string
	New           bool
	Before, After int64
}

// Tally counts what an import does.
type Tally struct{ New, Changed, Unchanged int }

// Summary gives the counts in words.
func (t Tally) Summary() text.Message {
	return text.New("league.tally", "new", t.New, "changed", t.Changed, "unchanged", t.Unchanged)
}

func (t *Tally) add(player Imported) {
	switch {
	case player.New:
		t.New++
	case player.Before != player.After:
		t.Changed++
	default:
		t.Unchanged++
	}
}

// plan is how one score of a report enters the ledger.
type plan struct {
	Imported
	standing store.Standing
	replaced []store.Entry
	entry    store.Entry
	at       time.Time
}

// plan takes a report's score for all of a player's points up to its time, or up to now if it has
// none. Later wins stay on top of it, and a score that was imported before changes nothing.
func (s *Scoreboard) plan(score scoreboard.Score) (plan, error) {
	p, err := s.named(score.Name)
	if err != nil {
		return plan{}, err
	}
	before := s.Settings.Scoring().of(p).Points
	next := plan{Imported: Imported{p.Name, p.LastStamp == 0, before, before}, standing: p, at: score.Last}
	if next.at.IsZero() || next.at.After(s.now) {
		next.at = s.now
	}
	var entries []store.Entry
	if !next.New {
		if entries, err = s.tx.CountedEntries(p); err != nil {
			return next, err
		}
	}
	s.spent += len(entries)
	var earlier, later store.Standing
	for _, entry := range entries {
		set := entry.Kind == store.EntrySet
		switch {
		case set && s.Settings.Scoring().of(store.Standing{Total: entry.Points, Best: entry.Best}).Points == score.Points:
			return next, nil
		case set || !entry.Stamp.Time().After(next.at):
			next.replaced = append(next.replaced, entry)
			count(&earlier, entry)
		default:
			count(&later, entry)
		}
	}
	// A report has only one of the two scores. What is known of the other is kept.
	next.entry = store.Entry{Points: score.Points, Best: score.Points}
	if s.Settings.Best {
		next.entry.Points = max(score.Points, earlier.Total)
	} else if earlier.Best > 0 {
		next.entry.Best = min(score.Points, earlier.Best)
	}
	count(&later, next.entry)
	next.After = s.Settings.Scoring().of(later).Points
	return next, nil
}

// Preview says what importing would do, and changes nothing. Hidden players are left out.
func (s *Scoreboard) Preview(scores []scoreboard.Score) (players []Imported, tally Tally, err error) {
	for _, score := range scores {
		next, err := s.plan(score)
		if err != nil {
			return nil, tally, err
		}
		if tally.add(next.Imported); next.New || next.standing.Shown {
			players = append(players, next.Imported)
		}
	}
	return players, tally, nil
}

// Import brings a report's scores onto the scoreboard that has a page, a share in each write.
// It is safe to repeat, which also completes one that was cut short.
func (l *Leagues) Import(ctx context.Context, pageID string, by people.Person, scores []scoreboard.Score) (tally Tally, err error) {
	for len(scores) > 0 {
		err := l.Change(ctx, pageID, func(s *Scoreboard) error {
			for ; len(scores) > 0 && s.spent < rowsAtOnce; s.spent += rowsPerPlayer {
				player, err := s.importScore(scores[0])
				if err != nil {
					return err
				}
				tally.add(player)
				scores = scores[1:]
			}
			return nil
		})
		if err != nil {
			return tally, err
		}
	}
	return tally, l.Change(ctx, pageID, func(s *Scoreboard) error {
		s.Actor = by
		return s.log(text.New("log.imported", "tally", tally.Summary()))
	})
}

func (s *Scoreboard) importScore(score scoreboard.Score) (Imported, error) {
	next, err := s.plan(score)
	if err != nil || !next.New && next.After == next.Before {
		return next.Imported, err
	}
	if err := s.enrol(&next.standing); err != nil {
		return next.Imported, err
	}
	return next.Imported, s.replace(&next.standing, next.replaced, next.entry, next.at)
}
