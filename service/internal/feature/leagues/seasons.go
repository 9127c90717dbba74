package leagues

import (
	"cmp"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Period is how often a season closes or a report is mailed.
type Period string

// The periods. Each ends at midnight in the owner's time zone, a week on Sunday night.
const (
	Never      Period = ""
	Daily      Period = "daily"
	Weekly     Period = "weekly"
	Monthly    Period = "monthly"
	EachSeason Period = "each season" // only for reports
)

func (p Period) or(never string) string { return cmp.Or(string(p), never) }

// end gives the unix time at which the period that holds t ends, or 0 if no calendar ends it.
func (p Period) end(t time.Time, zone *time.Location) int64 {
	t = t.In(zone)
	year, month, day := t.Date()
	switch p {
	case Daily:
		day++
	case Weekly:
		day += 7 - (int(t.Weekday())+6)%7
	case Monthly:
		month, day = month+1, 1
	default:
		return 0
	}
	midnight := time.Date(year, month, day, 0, 0, 0, 0, zone)
	if midnight.Hour() > 12 {
		// The clocks went forward at midnight, so the day begins with their jump.
		_, midnight = midnight.ZoneBounds()
	}
	return midnight.Unix()
}

// Sheet gives the lists with a number: a past season's, cleared ones, or with 0 those of now.
func (s *Scoreboard) Sheet(number int64) (store.Sheet, error) {
	return s.tx.Sheet(s.id, cmp.Or(number, s.row.Sheet))
}

// ReportedSheet is Sheet for a report that was asked for earlier. If its lists have been cleared
// and restored since, they are those of now.
func (s *Scoreboard) ReportedSheet(number int64) (store.Sheet, error) {
	if sheet, ok, err := found(s.Sheet(number)); ok || err != nil {
		return sheet, err
	}
	return s.Sheet(0)
}

// Sheets gives the past seasons or the cleared lists, latest first.
func (s *Scoreboard) Sheets(state string) ([]store.Sheet, error) { return s.tx.Sheets(s.id, state) }

// ClosesAt is when the season will close, or zero if the owner does that.
func (s *Scoreboard) ClosesAt() time.Time {
	if s.row.ClosesAt == 0 {
		return time.Time{}
	}
	return time.Unix(s.row.ClosesAt, 0).In(s.Settings.Location())
}

func (s *Scoreboard) openSheet(at time.Time) error {
	s.row.Sheet = s.nextNumber()
	return s.tx.SaveSheet(store.Sheet{ScoreboardID: s.id, Number: s.row.Sheet, State: store.SheetOpen, OpenedAt: at.Unix()})
}

// CloseSeason archives the lists under a name, or under their dates, and empties them.
func (s *Scoreboard) CloseSeason(name string) (store.Sheet, error) {
	sheet, err := s.Sheet(0)
	if err != nil {
		return sheet, err
	}
	if sheet.Players == 0 {
		return sheet, refuse("nobody has scored this season")
	}
	if name != "" {
		if sheet.Name, err = scoreboard.CleanName(name); err != nil {
			return sheet, Refusal(err.Error())
		}
	}
	return s.closeSeason(sheet, s.now)
}

func (s *Scoreboard) closeSeason(sheet store.Sheet, at time.Time) (store.Sheet, error) {
	zone := s.Settings.Location()
	first, last := time.Unix(sheet.OpenedAt, 0).In(zone), time.Unix(max(sheet.OpenedAt, at.Unix()-1), 0).In(zone)
	sheet.Name = cmp.Or(sheet.Name, seasonName(first, last, s.Settings.Seasons == Monthly && at.Unix() == s.row.ClosesAt))
	sheet.State, sheet.ClosedAt = store.SheetSeason, at.Unix()
	if err := s.tx.SaveSheet(sheet); err != nil {
		return sheet, err
	}
	// An empty season is kept for a year, for results that are still on their way, but nobody is told.
	if err := s.tx.DropEmptySeasons(s.id, at.AddDate(-1, 0, 0).Unix()); err != nil {
		return sheet, err
	}
	if err := s.openSheet(at); err != nil || sheet.Players == 0 {
		return sheet, err
	}
	if s.Delivery.Reports == EachSeason || s.row.ReportAt == at.Unix() {
		if err := s.sendScheduled(sheet); err != nil {
			return sheet, err
		}
	}
	if err := s.post(store.Post{Sheet: sheet.Number}); err != nil {
		return sheet, err
	}
	return sheet, s.log("closed the season " + sheet.Name)
}

func seasonName(first, last time.Time, monthly bool) string {
	const day = "2 Jan 2006"
	switch {
	case monthly && first.Format("2006-01") == last.Format("2006-01"):
		return last.Format("January 2006")
	case first.Format(day) == last.Format(day):
		return last.Format(day)
	case first.Year() == last.Year():
		return first.Format("2 Jan") + " to " + last.Format(day)
	}
	return first.Format(day) + " to " + last.Format(day)
}

// catchUp closes each season whose midnight has passed, and sends a report that is due.
func (s *Scoreboard) catchUp() error {
	due := func(at int64) bool { return at != 0 && at <= s.now.Unix() }
	s.Actor = Actor{Name: "The calendar"}
	for due(s.row.ClosesAt) {
		sheet, err := s.Sheet(0)
		if err != nil {
			return err
		}
		at := time.Unix(s.row.ClosesAt, 0)
		if _, err := s.closeSeason(sheet, at); err != nil {
			return err
		}
		s.row.ClosesAt = s.Settings.Seasons.end(at, s.Settings.Location())
	}
	if !due(s.row.ReportAt) {
		return nil
	}
	sheet, err := s.Sheet(0)
	if err != nil {
		return err
	}
	return s.sendScheduled(sheet)
}
