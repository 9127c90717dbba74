package scoreboardpages

import (
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

const mostFound = 25

func (p pages) directory(c echo.Context) error {
	listed, err := p.leagues.Directory(c.Request().Context(), true)
	if err != nil {
		return err
	}
	return p.site.Render(c, http.StatusOK, "scoreboards", listed)
}

// onSheet shows look the lists of now, or of the past season that the address names.
func (p pages) onSheet(c echo.Context, look func(*leagues.Scoreboard, leagues.Sheet) error) error {
	return p.leagues.Read(c.Request().Context(), c.Param("page"), func(league *leagues.Scoreboard) error {
		var number int64
		if season := c.QueryParam("season"); season != "" {
			number = id(season)
		}
		sheet, err := league.Sheet(number)
		if err != nil {
			return err
		}
		return look(league, sheet)
	})
}

// listsView is what the public templates are given.
type listsView struct {
	Settings    leagues.Settings
	Public      string
	Sheet       leagues.Sheet
	ClosesAt    time.Time
	Newest, Top []leagues.Line
	Query       string
	Found       []leagues.Line
	Chart       *chart
	Seasons     []season
}

// Podium is the top three, once there are any.
func (v listsView) Podium() []leagues.Line { return v.Top[:min(3, len(v.Top))] }

func bothLists(league *leagues.Scoreboard, sheet leagues.Sheet, most int) (listsView, error) {
	view := listsView{
		Settings: league.Settings, Public: paths.Scoreboard(league.PageID()),
		Sheet: sheet, ClosesAt: league.ClosesAt(),
	}
	for list, lines := range []*[]leagues.Line{leagues.NewPlayers: &view.Newest, leagues.TopScorers: &view.Top} {
		var err error
		stretch := leagues.Stretch{List: leagues.List(list), Lines: min(most, sheet.Lengths[list])}
		if *lines, err = league.Lines(sheet, stretch); err != nil {
			return view, err
		}
		inZone(*lines, league)
	}
	return view, nil
}

func inZone(lines []leagues.Line, league *leagues.Scoreboard) {
	zone := league.Settings.Location()
	for i := range lines {
		lines[i].Last = lines[i].Last.In(zone)
	}
}

func (p pages) lists(c echo.Context) error {
	return p.onSheet(c, func(league *leagues.Scoreboard, sheet leagues.Sheet) error {
		view, err := bothLists(league, sheet, leagues.MaxListed)
		if err != nil {
			return err
		}
		if view.Query = strings.TrimSpace(c.QueryParam("q")); view.Query != "" {
			if view.Found, err = league.Search(sheet, view.Query, mostFound); err != nil {
				return err
			}
			inZone(view.Found, league)
		}
		if view.Chart, err = drawChart(league, sheet, view.Top); err != nil {
			return err
		}
		if view.Seasons, err = pastSeasons(league); err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard", view)
	})
}

func (p pages) bare(c echo.Context) error {
	return p.onSheet(c, func(league *leagues.Scoreboard, sheet leagues.Sheet) error {
		view, err := bothLists(league, sheet, leagues.StretchLines)
		if err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard-bare", view)
	})
}
