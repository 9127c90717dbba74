package service

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/disc"
	"github.com/glowgammon/glowgammon/service/internal/league"
	"github.com/glowgammon/glowgammon/service/internal/mail"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/outbound"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/web/scores"
)

// addScoreboards adds the disc's route, the scoreboards' pages, and the work that goes on behind them.
func (s *Service) addScoreboards() error {
	s.outbound = outbound.New(s.config.AllowPrivate)
	s.league = &league.League{DB: s.db, Now: s.now, Chance: s.chance, Outbound: s.outbound}
	s.door.Open(s.routes, object.Scoreboard, disc.Kind{League: s.league, Links: s.links, Posters: s.director.Posters})
	scores.Add(s.site, s.league)
	s.jobs.Every("seasons", 30*time.Second, s.league.KeepCalendar)
	s.jobs.Every("scoreboard chores", 3*time.Second, s.league.DoChores)
	s.jobs.Every("vanished discs", 24*time.Hour, func(ctx context.Context) error {
		return s.records.Shelve(ctx, object.Scoreboard, disc.ScoreboardOnly)
	})
	// Discord lets a webhook post 30 times a minute.
	s.jobs.Every("webhooks", 3*time.Second, s.league.SendPosts)

	send, err := s.config.mailSender()
	if send != nil {
		s.league.Outbox = &mail.Outbox{DB: s.db, Now: s.now, Log: s.config.Logger, Send: send, Attach: s.league.Attach}
		s.jobs.Every("mail", 5*time.Second, s.league.Outbox.Deliver)
	}
	return err
}

// mailSender is nil if the service cannot send mail.
func (c Config) mailSender() (mail.Sender, error) {
	if c.SMTP != "" {
		server, err := mail.NewServer(c.SMTP, c.MailFrom)
		if err != nil {
			return nil, err
		}
		return server.Send, nil
	}
	if c.Rehearsal == nil || c.Rehearsal.Mail == nil {
		return nil, nil
	}
	return func(_ context.Context, m store.Mail, file mail.File) error {
		c.Rehearsal.Mail(m.Recipient, strings.TrimSpace(m.Subject+"\n"+m.Body+"\n"+string(file.Data)))
		return nil
	}, nil
}

var pageInLink = regexp.MustCompile(`^.*/scoreboard/|[/?#].*$`)

// ImportScores brings a report's scores onto a scoreboard, or with preview only works out what that
// would do, and sums it up in a line. The scoreboard is named by a link to any of its pages; if
// there is only one, link may be empty. Importing the same scores again changes nothing.
func (s *Service) ImportScores(ctx context.Context, link string, report []scoreboard.Score, preview bool) (string, error) {
	page := pageInLink.ReplaceAllString(strings.TrimSpace(link), "")
	var err error
	if page == "" {
		if page, err = s.onlyScoreboard(ctx); err != nil {
			return "", err
		}
	}
	var tally league.Tally
	if preview {
		err = s.league.Read(ctx, page, func(board *league.Scoreboard) (err error) {
			_, tally, err = board.Preview(report)
			return err
		})
	} else {
		tally, err = s.league.Import(ctx, page, league.Actor{Name: "The operator"}, report)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("no scoreboard has the page %q; copy the link from the disc's menu", page)
	}
	return tally.String(), err
}

func (s *Service) onlyScoreboard(ctx context.Context) (string, error) {
	all, err := s.league.Directory(ctx, false)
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
		choice += fmt.Sprintf("\n%s  %s, %s, owned by %s", board.Page, board.Name, league.Players(board.Players), board.Owner)
	}
	return "", errors.New(choice)
}
