package leagues

import (
	"cmp"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Sheet is a pair of lists: those of now, a past season's, or ones that were cleared.
type Sheet struct {
	Number   int64
	Name     string // of a past season
	Players  int
	Past     bool // it is a closed season
	Cleared  bool
	ClosedAt time.Time // in the owner's zone; zero for the lists of now
	Scoring  Scoring
	Lengths  [2]int // by List

	row store.Sheet
}

// view shows a closed season as it was shown when it closed.
func (s *Scoreboard) view(row store.Sheet) Sheet {
	showing := cmp.Or(row.Showing, s.Settings.showing())
	sheet := Sheet{
		Number: row.Number, Name: row.Name, Players: row.Players, Past: row.State == store.SheetSeason, Cleared: row.State == store.SheetCleared,
		Scoring: Scoring{showing.Best}, Lengths: [2]int{NewPlayers: showing.NewLength, TopScorers: showing.TopLength}, row: row,
	}
	if row.ClosedAt != 0 {
		sheet.ClosedAt = time.Unix(row.ClosedAt, 0).In(s.Settings.Location())
	}
	return sheet
}

func (s Settings) showing() store.Showing {
	return store.Showing{Best: s.Best, NewLength: s.Lists[NewPlayers].Length, TopLength: s.Lists[TopScorers].Length}
}

func (s *Scoreboard) sheet(number int64) (store.Sheet, error) {
	return s.tx.Sheet(s.id, cmp.Or(number, s.row.Sheet))
}

// Sheet gives a past season's lists by their number, or with 0 those of now.
func (s *Scoreboard) Sheet(number int64) (Sheet, error) {
	row, err := s.sheet(number)
	if row.State == store.SheetCleared {
		return Sheet{}, refusal.ErrNothingHere
	}
	return s.view(row), store.IfMissing(err, refusal.ErrNothingHere)
}

// ReportedSheet gives the lists of a report that was asked for earlier. If they have been cleared
// and restored since, they are their season's.
func (s *Scoreboard) ReportedSheet(number int64) (Sheet, error) {
	if row, ok, err := found(s.sheet(number)); ok || err != nil {
		return s.view(row), err
	}
	return s.SeasonOf(number)
}

// SeasonOf gives the season, open or closed, in which the lists with a number were cleared.
func (s *Scoreboard) SeasonOf(cleared int64) (Sheet, error) {
	row, err := s.tx.SeasonOf(s.id, cleared)
	return s.view(row), store.IfMissing(err, refusal.ErrNothingHere)
}

// PastSeasons gives the closed seasons in which anybody scored, latest first.
func (s *Scoreboard) PastSeasons() ([]Sheet, error) { return s.sheets(store.SheetSeason) }

// Cleared gives the lists that can be restored, latest first.
func (s *Scoreboard) Cleared() ([]Sheet, error) { return s.sheets(store.SheetCleared) }

func (s *Scoreboard) sheets(state string) ([]Sheet, error) {
	rows, err := s.tx.Sheets(s.id, state)
	sheets := make([]Sheet, len(rows))
	for i, row := range rows {
		sheets[i] = s.view(row)
	}
	return sheets, err
}

func (s *Scoreboard) openSheet(at time.Time) error {
	s.row.Sheet = s.nextNumber()
	return s.tx.SaveSheet(store.Sheet{ScoreboardID: s.id, Number: s.row.Sheet, State: store.SheetOpen, OpenedAt: at.Unix()})
}
