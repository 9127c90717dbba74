package scoreboardpages

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const mostFound = 25

func (p pages) directory(c echo.Context) error {
	listed, err := p.league.Directory(c.Request().Context(), true)
	if err != nil {
		return err
	}
	return p.site.Render(c, http.StatusOK, "scoreboards", listed)
}

// onSheet shows look the lists of now, or of the past season that the address names.
func (p pages) onSheet(c echo.Context, look func(*leagues.Scoreboard, store.Sheet) error) error {
	return p.league.Read(c.Request().Context(), c.Param("page"), func(board *leagues.Scoreboard) error {
		var number int64
		if season := c.QueryParam("season"); season != "" {
			number = id(season)
		}
		sheet, err := board.Sheet(number)
		if err != nil {
			return err
		}
		if sheet.State == store.SheetCleared {
			return store.ErrNotFound
		}
		return look(board, sheet)
	})
}

// listsView is what the public templates are given.
type listsView struct {
	Settings    leagues.Settings
	Public      string
	Sheet       store.Sheet
	Past        bool
	ClosesAt    time.Time
	Newest, Top []leagues.Line
	Query       string
	Found       []leagues.Line
	Chart       *chart
	Seasons     []season
}

// Podium is the top three, once there are any.
func (v listsView) Podium() []leagues.Line { return v.Top[:min(3, len(v.Top))] }

func bothLists(board *leagues.Scoreboard, sheet store.Sheet, most int) (listsView, error) {
	view := listsView{
		Settings: board.Settings, Public: paths.Scoreboard(board.Page()),
		Sheet: sheet, Past: sheet.State == store.SheetSeason, ClosesAt: board.ClosesAt(),
	}
	for list, lines := range []*[]leagues.Line{leagues.NewPlayers: &view.Newest, leagues.TopScorers: &view.Top} {
		var err error
		page := leagues.Page{List: leagues.List(list), Lines: min(most, board.Settings.Lists[list].Length)}
		if *lines, err = board.Lines(sheet, page); err != nil {
			return view, err
		}
		inZone(*lines, board)
	}
	return view, nil
}

func inZone(lines []leagues.Line, board *leagues.Scoreboard) {
	zone := board.Settings.Location()
	for i := range lines {
		lines[i].Last = lines[i].Last.In(zone)
	}
}

func (p pages) lists(c echo.Context) error {
	return p.onSheet(c, func(board *leagues.Scoreboard, sheet store.Sheet) error {
		view, err := bothLists(board, sheet, leagues.MaxListed)
		if err != nil {
			return err
		}
		if view.Query = strings.TrimSpace(c.QueryParam("q")); view.Query != "" {
			if view.Found, err = board.Search(sheet, view.Query, mostFound); err != nil {
				return err
			}
			inZone(view.Found, board)
		}
		if view.Chart, err = drawChart(board, view.Top); err != nil {
			return err
		}
		if view.Seasons, err = pastSeasons(board); err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard", view)
	})
}

func (p pages) bare(c echo.Context) error {
	return p.onSheet(c, func(board *leagues.Scoreboard, sheet store.Sheet) error {
		view, err := bothLists(board, sheet, leagues.PageLines)
		if err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard-bare", view)
	})
}
