package scoreboardpages

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

const (
	mostPreviewed = 200
	// largestCarried is what fits the form that confirms a preview.
	largestCarried = 2_000_000
)

var importTab = tab{path: "/import", template: "scoreboard-import", load: func(request) (any, error) { return nil, nil }}

type preview struct {
	leagues.Tally
	Players []leagues.Imported
	More    int
	Report  string // the scores as they were read, for the form that confirms
}

// readUpload reads the file that was chosen, or else the text that was pasted.
func readUpload(c echo.Context) ([]scoreboard.Score, error) {
	var report io.Reader = strings.NewReader(c.FormValue("report"))
	file, _, err := c.Request().FormFile("file")
	switch {
	case err == nil:
		defer file.Close()
		report = file
	case !errors.Is(err, http.ErrMissingFile) && !errors.Is(err, http.ErrNotMultipart):
		return nil, err
	}
	scores, err := scoreboard.ReadReport(report)
	if err != nil {
		return nil, leagues.Unreadable(err)
	}
	return scores, nil
}

func (p pages) preview(c echo.Context) error {
	previewing := importTab
	previewing.load = func(r request) (any, error) {
		scores, err := readUpload(r)
		if err != nil {
			return nil, err
		}
		var report strings.Builder
		err = scoreboard.WriteReport(&report, func(yield func(scoreboard.Score, error) bool) {
			for i := 0; i < len(scores) && yield(scores[i], nil); i++ {
			}
		}, time.Time{})
		if err != nil {
			return nil, err
		}
		if report.Len() > largestCarried {
			return nil, refusal.New("scoreboard-page.report-too-long")
		}
		players, tally, err := r.league.Preview(scores)
		shown := min(len(players), mostPreviewed)
		return preview{tally, players[:shown], len(players) - shown, report.String()}, err
	}
	return p.show(c, previewing, text.Message{})
}

func (p pages) apply(c echo.Context) error {
	admit, err := p.signedIn(c, importTab)
	if err != nil {
		return err
	}
	ctx, pageID := c.Request().Context(), c.Param("page")
	var actor people.Person
	err = p.leagues.Read(ctx, pageID, func(league *leagues.Scoreboard) error {
		_, err := admit(league)
		actor = league.Actor
		return err
	})
	if err != nil {
		return err
	}
	scores, err := readUpload(c)
	if err != nil {
		return p.preview(c) // which names the cause
	}
	// A browser that tires of waiting must not leave half a league.
	tally, err := p.leagues.Import(context.WithoutCancel(ctx), pageID, actor, scores)
	if err != nil {
		return err
	}
	return p.site.Done(c, paths.ScoreboardOwner(pageID), text.New("scoreboard-page.imported", "tally", tally.Summary()))
}
