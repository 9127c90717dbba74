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
	pageID := pageInLink.ReplaceAllString(strings.TrimSpace(link), "")
	var err error
	if pageID == "" {
		if pageID, err = a.onlyScoreboard(ctx); err != nil {
			return "", err
		}
	}
	var tally leagues.Tally
	if preview {
		err = a.Leagues.Read(ctx, pageID, func(s *leagues.Scoreboard) (err error) {
			_, tally, err = s.Preview(report)
			return err
		})
	} else {
		tally, err = a.Leagues.Import(ctx, pageID, people.Person{Name: text.New("log.operator").String()}, report)
	}
	if errors.Is(err, refusal.ErrNothingHere) {
		err = fmt.Errorf("no scoreboard has the page %q; copy the link from the disc's menu", pageID)
	}
	return tally.Summary().String(), err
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
