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

// largestCarried is what fits the form that confirms a preview.
const largestCarried = 2_000_000

var importTab = tab{path: "/import", template: "scoreboard-import", load: func(request) (any, error) { return nil, nil }}

type preview struct {
	leagues.Preview
	Skipped []scoreboard.Line
	Report  string // the scores as they were read, for the form that confirms
}

// readUpload reads the file that was chosen, or else the text that was pasted.
func readUpload(c echo.Context) (scoreboard.Report, error) {
	var report io.Reader = strings.NewReader(c.FormValue("report"))
	file, _, err := c.Request().FormFile("file")
	switch {
	case err == nil:
		defer file.Close()
		report = file
	case !errors.Is(err, http.ErrMissingFile) && !errors.Is(err, http.ErrNotMultipart):
		return scoreboard.Report{}, err
	}
	read, err := scoreboard.ParseReport(report)
	return read, leagues.Unreadable(err)
}

var previewTab = tab{path: importTab.path, template: importTab.template, load: loadPreview}

func loadPreview(r request) (any, error) {
	report, err := readUpload(r)
	if err != nil {
		return nil, err
	}
	var carried strings.Builder
	err = scoreboard.WriteReport(&carried, func(yield func(scoreboard.Score, error) bool) {
		for i := 0; i < len(report.Scores) && yield(report.Scores[i], nil); i++ {
		}
	}, time.Time{})
	if err != nil {
		return nil, err
	}
	if carried.Len() > largestCarried {
		return nil, refusal.New("scoreboard-page.report-too-long")
	}
	foreseen, err := r.league.Preview(report.Scores)
	return preview{foreseen, report.Skipped, carried.String()}, err
}

func (p pages) preview(c echo.Context) error { return p.show(c, previewTab, text.Message{}) }

func (p pages) apply(c echo.Context) error {
	admit, err := p.signedIn(c, importTab)
	if err != nil {
		return err
	}
	ctx, pageID := c.Request().Context(), c.Param("page")
	var actor people.Person
	var report scoreboard.Report
	err = p.leagues.Read(ctx, pageID, func(league *leagues.Scoreboard) error {
		if _, err := admit(league); err != nil {
			return err
		}
		actor = league.Actor
		if report, err = readUpload(c); err != nil {
			return err
		}
		return checkForeseen(league, report, c.FormValue("foreseen"))
	})
	if refused, ok := refusal.From(err); ok && refused.Kind == refusal.Invalid {
		return p.show(c, previewTab, refused.Reason)
	} else if err != nil {
		return err
	}
	// A browser that tires of waiting must not leave half a league.
	tally, err := p.leagues.Import(context.WithoutCancel(ctx), pageID, actor, report.Scores)
	if err != nil {
		return err
	}
	return p.site.Done(c, paths.ScoreboardOwner(pageID), text.New("scoreboard-page.imported", "tally", tally.Summary()))
}

// checkForeseen refuses an import that would no longer do what its preview showed, if it had one.
func checkForeseen(league *leagues.Scoreboard, report scoreboard.Report, digest string) error {
	if digest == "" {
		return nil
	}
	now, err := league.Preview(report.Scores)
	if err == nil && now.Digest() != digest {
		err = refusal.New("scoreboard-page.preview-outdated")
	}
	return err
}
