package scoreboardpages

import (
	"cmp"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// season is a past season and its top three.
type season struct {
	store.Sheet
	Podium []leagues.Line
}

func pastSeasons(board *leagues.Scoreboard) ([]season, error) {
	sheets, err := board.Sheets(store.SheetSeason)
	if err != nil {
		return nil, err
	}
	seasons := make([]season, len(sheets))
	for i, sheet := range sheets {
		seasons[i].Sheet = sheet
		if seasons[i].Podium, err = board.Podium(sheet); err != nil {
			return nil, err
		}
	}
	return seasons, nil
}

var seasonsTab = tab{path: "/seasons", template: "scoreboard-seasons", load: loadSeasons, actions: map[string]action{
	"": saveCalendar, "/close": closeSeason,
}}

func loadSeasons(r request) (any, error) {
	sheet, err := r.board.Sheet(0)
	if err != nil {
		return nil, err
	}
	podium, err := r.board.Podium(sheet)
	if err != nil {
		return nil, err
	}
	past, err := pastSeasons(r.board)
	return map[string]any{"Now": season{sheet, podium}, "Public": paths.Scoreboard(r.board.Page()), "Seasons": past}, err
}

func saveCalendar(r request) (string, error) {
	s := r.board.Settings
	s.Seasons, s.Zone = leagues.Period(r.FormValue("period")), strings.ReplaceAll(strings.TrimSpace(r.FormValue("zone")), " ", "_")
	return "Saved.", r.board.Configure(s)
}

func closeSeason(r request) (string, error) {
	if now, err := r.board.Sheet(0); err != nil || now.Number != id(r.FormValue("sheet")) {
		return "", cmp.Or[error](err, leagues.Refusal("that season has ended already"))
	}
	sheet, err := r.board.CloseSeason(strings.TrimSpace(r.FormValue("name")))
	return "Closed the season " + sheet.Name + ". The lists are empty again.", err
}
