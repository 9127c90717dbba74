package leagues

import (
	"fmt"
	"io"
	"iter"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Line is a player on a list.
type Line struct {
	scoreboard.Score
	Player int64
	Place  int // from 1
}

// String gives the line that the disc shows, such as "Ada Moss - 6".
func (l Line) String() string { return fmt.Sprintf("%s - %d", l.Name, l.Points) }

func (s *Scoreboard) score(p store.Standing) scoreboard.Score {
	score := scoreboard.Score{Name: p.Name, Points: p.Total, Last: p.LastStamp.Time()}
	if s.Settings.Best {
		score.Points = p.Best
	}
	return score
}

func (s *Scoreboard) order(list List) store.Order {
	switch {
	case list == NewPlayers:
		return store.ByLatest
	case s.Settings.Best:
		return store.ByBest
	}
	return store.ByTotal
}

// Pages divides a sheet's lists, at the lengths that the owner chose, into the disc's pages.
func (s *Scoreboard) Pages(sheet store.Sheet) []Page {
	lists := s.Settings.Lists
	return paginate(min(sheet.Players, lists[NewPlayers].Length), min(sheet.Players, lists[TopScorers].Length))
}

// Lines gives a stretch of one of a sheet's lists.
func (s *Scoreboard) Lines(sheet store.Sheet, page Page) ([]Line, error) {
	standings, err := s.tx.List(sheet, s.order(page.List), page.First, page.Lines)
	lines := make([]Line, len(standings))
	for i, p := range standings {
		lines[i] = Line{s.score(p), p.Player, page.First + i + 1}
	}
	return lines, err
}

// Podium gives a sheet's top three.
func (s *Scoreboard) Podium(sheet store.Sheet) ([]Line, error) {
	return s.Lines(sheet, Page{List: TopScorers, Lines: 3})
}

// Search finds the highest players whose names hold a text, in any letter case and with any accents.
func (s *Scoreboard) Search(sheet store.Sheet, text string, limit int) ([]Line, error) {
	order := s.order(TopScorers)
	standings, err := s.tx.SearchStandings(sheet, Unaccented(scoreboard.FoldName(text)), order, limit)
	if err != nil {
		return nil, err
	}
	lines := make([]Line, len(standings))
	for i, p := range standings {
		lines[i] = Line{Score: s.score(p), Player: p.Player}
		if lines[i].Place, err = s.tx.Rank(p, order); err != nil {
			return nil, err
		}
	}
	return lines, nil
}

// History gives a player's score after each of their counted entries, oldest first.
func (s *Scoreboard) History(player int64) ([]scoreboard.Score, error) {
	p := store.Standing{ScoreboardID: s.id, Player: player}
	entries, err := s.tx.CountedEntries(p)
	history := make([]scoreboard.Score, len(entries))
	for i, entry := range entries {
		count(&p, entry)
		history[i] = s.score(p)
	}
	return history, err
}

// Scores gives everyone on a sheet in alphabetical order, holding only a few in memory.
func (s *Scoreboard) Scores(sheet store.Sheet) iter.Seq2[scoreboard.Score, error] {
	const batch = 500
	return func(yield func(scoreboard.Score, error) bool) {
		var last store.Standing
		for {
			standings, err := s.tx.Alphabetical(sheet, last, batch)
			if err != nil {
				yield(scoreboard.Score{}, err)
			}
			for _, last = range standings {
				if !yield(s.score(last), nil) {
					return
				}
			}
			if len(standings) < batch {
				return
			}
		}
	}
}

// WriteReport streams a sheet's report as CSV.
func (s *Scoreboard) WriteReport(w io.Writer, sheet store.Sheet) error {
	return scoreboard.WriteReport(w, s.Scores(sheet), s.now)
}

// ReportName names that file.
func (s *Scoreboard) ReportName(sheet store.Sheet) string {
	day := s.now
	if sheet.ClosedAt != 0 {
		day = time.Unix(sheet.ClosedAt-1, 0)
	}
	return "scores-" + day.In(s.Settings.Location()).Format(time.DateOnly) + ".csv"
}
