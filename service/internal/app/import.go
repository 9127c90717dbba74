package app

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

var pageInLink = regexp.MustCompile(`^.*/scoreboard/|[/?#].*$`)

// ImportScores is the operator's import, which service.Service.ImportScores describes.
func (a *App) ImportScores(ctx context.Context, link string, report []scoreboard.Score, preview bool) (string, error) {
	page := pageInLink.ReplaceAllString(strings.TrimSpace(link), "")
	var err error
	if page == "" {
		if page, err = a.onlyScoreboard(ctx); err != nil {
			return "", err
		}
	}
	var tally leagues.Tally
	if preview {
		err = a.Leagues.Read(ctx, page, func(board *leagues.Scoreboard) (err error) {
			_, tally, err = board.Preview(report)
			return err
		})
	} else {
		tally, err = a.Leagues.Import(ctx, page, leagues.Actor{Name: "The operator"}, report)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("no scoreboard has the page %q; copy the link from the disc's menu", page)
	}
	return tally.String(), err
}

func (a *App) onlyScoreboard(ctx context.Context) (string, error) {
	all, err := a.Leagues.Directory(ctx, false)
	switch {
	case err != nil:
		return "", err
	case len(all) == 0:
		return "", errors.New("there is no scoreboard yet; rez a disc first")
	case len(all) == 1:
		return all[0].Page, nil
	}
	choice := "there are several scoreboards; name one by its page:"
	for _, board := range all {
		choice += fmt.Sprintf("\n%s  %s, %s, owned by %s", board.Page, board.Name, leagues.Players(board.Players), board.Owner)
	}
	return "", errors.New(choice)
}
