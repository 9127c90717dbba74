package scores

import (
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/league"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web"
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
func (p pages) onSheet(c echo.Context, look func(*league.Scoreboard, store.Sheet) error) error {
	return p.league.Read(c.Request().Context(), c.Param("page"), func(board *league.Scoreboard) error {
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

// season is a past season and its top three.
type season struct {
	store.Sheet
	Podium []league.Line
}

func pastSeasons(board *league.Scoreboard) ([]season, error) {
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

// listsView is what the public templates are given.
type listsView struct {
	Settings    league.Settings
	Public      string
	Sheet       store.Sheet
	Past        bool
	ClosesAt    time.Time
	Newest, Top []league.Line
	Query       string
	Found       []league.Line
	Chart       *chart
	Seasons     []season
}

// Podium is the top three, once there are any.
func (v listsView) Podium() []league.Line { return v.Top[:min(3, len(v.Top))] }

func bothLists(board *league.Scoreboard, sheet store.Sheet, most int) (listsView, error) {
	view := listsView{
		Settings: board.Settings, Public: league.PagePath(board.Page()),
		Sheet: sheet, Past: sheet.State == store.SheetSeason, ClosesAt: board.ClosesAt(),
	}
	for list, lines := range []*[]league.Line{league.NewPlayers: &view.Newest, league.TopScorers: &view.Top} {
		var err error
		page := league.Page{List: league.List(list), Lines: min(most, board.Settings.Lists[list].Length)}
		if *lines, err = board.Lines(sheet, page); err != nil {
			return view, err
		}
		inZone(*lines, board)
	}
	return view, nil
}

func inZone(lines []league.Line, board *league.Scoreboard) {
	zone := board.Settings.Location()
	for i := range lines {
		lines[i].Last = lines[i].Last.In(zone)
	}
}

func (p pages) lists(c echo.Context) error {
	return p.onSheet(c, func(board *league.Scoreboard, sheet store.Sheet) error {
		view, err := bothLists(board, sheet, league.MaxListed)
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
	return p.onSheet(c, func(board *league.Scoreboard, sheet store.Sheet) error {
		view, err := bothLists(board, sheet, league.PageLines)
		if err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard-bare", view)
	})
}

// whole breaks the connection if a download fails half-way, or it would pass for a shorter file.
func whole(c echo.Context, err error) error {
	if err != nil && c.Response().Committed {
		_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Unix(1, 0))
	}
	return err
}

func (p pages) csv(c echo.Context) error {
	return p.onSheet(c, func(board *league.Scoreboard, sheet store.Sheet) error {
		header := c.Response().Header()
		header.Set("Content-Type", "text/csv; charset=utf-8")
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": board.ReportName(sheet)}))
		return whole(c, board.WriteReport(c.Response(), sheet))
	})
}

type jsonScore struct {
	Name  string `json:"name"`
	Score int64  `json:"score"`
	Time  int64  `json:"unixtime"`
}

func jsonScores(lines []league.Line) []jsonScore {
	scores := make([]jsonScore, len(lines))
	for i, line := range lines {
		scores[i] = jsonScore{line.Name, line.Points, line.Last.Unix()}
	}
	return scores
}

// json gives both lists, and then streams everyone.
func (p pages) json(c echo.Context) error {
	return p.onSheet(c, func(board *league.Scoreboard, sheet store.Sheet) error {
		view, err := bothLists(board, sheet, league.MaxListed)
		if err != nil {
			return err
		}
		head, err := json.Marshal(map[string]any{
			"version": 1, "name": board.Settings.Name, "season": sheet.Name, "best": board.Settings.Best,
			"newPlayers": jsonScores(view.Newest), "topScorers": jsonScores(view.Top),
		})
		if err != nil {
			return err
		}
		out := c.Response()
		out.Header().Set("Content-Type", "application/json; charset=utf-8")
		out.Header().Set("Access-Control-Allow-Origin", "*") // for a venue's own site; the address is the secret
		fmt.Fprintf(out, `%s,"players":[`, head[:len(head)-1])
		players, comma := json.NewEncoder(out), ""
		for score, err := range board.Scores(sheet) {
			if err == nil {
				fmt.Fprint(out, comma)
				err, comma = players.Encode(jsonScore{score.Name, score.Points, score.Last.Unix()}), ","
			}
			if err != nil {
				return whole(c, err)
			}
		}
		_, err = fmt.Fprintln(out, "]}")
		return err
	})
}

// askRecipient is where a mail's link leads. It only asks, since mail scanners follow links too.
func (p pages) askRecipient(c echo.Context) error {
	token := c.QueryParam("token")
	return expired(p.league.Read(c.Request().Context(), c.Param("page"), func(board *league.Scoreboard) error {
		if err := board.CheckToken(token); err != nil {
			return err
		}
		return p.site.Render(c, http.StatusOK, "scoreboard-mail", map[string]any{
			"Name": board.Settings.Name, "Public": league.PagePath(board.Page()), "Token": token,
			"Email": board.Delivery.Email, "Confirmed": board.Delivery.Confirmed,
		})
	}))
}

func (p pages) hearRecipient(c echo.Context) error {
	accept := c.FormValue("accept") != ""
	err := p.league.Change(c.Request().Context(), c.Param("page"), func(board *league.Scoreboard) error {
		return board.AnswerMail(c.FormValue("token"), accept)
	})
	if err != nil {
		return expired(err)
	}
	notice := "No more mail will come from this scoreboard."
	if accept {
		notice = "Your address is confirmed."
	}
	return p.site.Done(c, league.PagePath(c.Param("page")), notice)
}

func expired(err error) error {
	if _, ok := errors.AsType[league.Refusal](err); ok {
		return web.Refuse(http.StatusForbidden, "This link has expired. Enter the address on the owner's page for a new one.")
	}
	return err
}
