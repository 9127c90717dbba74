package app

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

var pageInLink = regexp.MustCompile(`^.*/scoreboard/|[/?#].*$`)

// ImportScores is the operator's import, which service.Service.ImportScores describes.
func (a *App) ImportScores(ctx context.Context, link string, report []scoreboard.Score, preview bool) (string, error) {
	if preview {
		foreseen, err := a.previewScores(ctx, link, report)
		return foreseen.Summary().String(), err
	}
	var tally leagues.Tally
	err := a.atScoreboard(ctx, link, func(pageID string) (err error) {
		tally, err = a.Leagues.Import(ctx, pageID, people.Person{Name: text.New("log.operator").String()}, report)
		return err
	})
	return tally.Summary().String(), err
}

// ExplainImport is described at service.Service.ExplainImport.
func (a *App) ExplainImport(ctx context.Context, link string, report []scoreboard.Score) (lines []string, err error) {
	preview, err := a.previewScores(ctx, link, report)
	for _, p := range preview.Players {
		switch {
		case !p.Skipped.IsZero():
			lines = append(lines, fmt.Sprintf("%s: skipped: %s", p.Name, p.Skipped))
		case p.New:
			lines = append(lines, fmt.Sprintf("%s: new, with %d", p.Name, p.After))
		case p.Before != p.After:
			lines = append(lines, fmt.Sprintf("%s: from %d to %d", p.Name, p.Before, p.After))
		}
	}
	return lines, err
}

func (a *App) previewScores(ctx context.Context, link string, report []scoreboard.Score) (preview leagues.Preview, err error) {
	err = a.atScoreboard(ctx, link, func(pageID string) error {
		return a.Leagues.Read(ctx, pageID, func(s *leagues.Scoreboard) (err error) {
			preview, err = s.Preview(report)
			return err
		})
	})
	return preview, err
}

// atScoreboard calls use with the scoreboard that a link names or, without a link, the only one.
func (a *App) atScoreboard(ctx context.Context, link string, use func(pageID string) error) (err error) {
	pageID := pageInLink.ReplaceAllString(strings.TrimSpace(link), "")
	if pageID == "" {
		if pageID, err = a.onlyScoreboard(ctx); err != nil {
			return err
		}
	}
	if err = use(pageID); errors.Is(err, refusal.ErrNothingHere) {
		err = fmt.Errorf("no scoreboard has the page %q; copy the link from the disc's menu", pageID)
	}
	return err
}

func (a *App) onlyScoreboard(ctx context.Context) (string, error) {
	all, err := a.Leagues.Directory(ctx, false)
	switch {
	case err != nil:
		return "", err
	case len(all) == 0:
		return "", errors.New("there is no scoreboard yet; rez a disc first")
	case len(all) == 1:
		return all[0].PageID, nil
	}
	choice := "there are several scoreboards; name one by its page:"
	for _, s := range all {
		choice += fmt.Sprintf("\n%s  %s, %s, owned by %s", s.PageID, s.Name, leagues.Players(s.Players), s.Owner)
	}
	return "", errors.New(choice)
}
