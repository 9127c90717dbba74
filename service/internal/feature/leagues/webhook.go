package leagues

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/platform/safehttp"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	postAttempts = 8 // over an hour or so
	firstRetry   = 30 * time.Second
	postsAtOnce  = 16
	// mostWaiting bounds a webhook's posts when results come faster than they may be sent.
	mostWaiting = 500
)

// SetWebhook chooses where results are posted, and queues a greeting to try it. Empty stops the posts.
func (s *Scoreboard) SetWebhook(address string) error {
	address = strings.TrimSpace(address)
	if address == "" {
		s.Delivery.Webhook, s.Delivery.WebhookFailure = "", ""
		return s.log(text.New("log.webhook-removed"))
	}
	if err := s.league.client.Check(address); err != nil {
		return err
	}
	s.Delivery.Webhook, s.Delivery.WebhookFailure = address, ""
	// What failed at the old address need not wait to be tried at the new.
	if err := s.tx.HastenPosts(s.PageID(), s.now.Unix()); err != nil {
		return err
	}
	if err := s.post(store.Post{}); err != nil {
		return err
	}
	return s.log(text.New("log.webhook-set"))
}

func (s *Scoreboard) post(post store.Post) error {
	if s.Delivery.Webhook == "" {
		return nil
	}
	if err := s.tx.TrimPosts(s.PageID(), mostWaiting-1); err != nil {
		return err
	}
	post.Page, post.DueAt = s.PageID(), s.now.Unix()
	return s.tx.SavePost(post)
}

// hook is the body of a post. Discord shows Content, and passes over the fields that are for programs.
type hook struct {
	Content  string `json:"content"`
	Mentions struct {
		Parse [0]string `json:"parse"` // so that a player called @everyone calls nobody
	} `json:"allowed_mentions"`

	Version int      `json:"version"`
	Event   string   `json:"event"`
	Page    string   `json:"page"`
	ID      int64    `json:"id,omitzero"`
	Winner  string   `json:"winner,omitzero"`
	Loser   string   `json:"loser,omitzero"`
	Points  int64    `json:"points,omitzero"`
	Time    int64    `json:"time,omitzero"`
	Season  string   `json:"season,omitzero"`
	Top     []string `json:"top,omitzero"`
}

var markdown = regexp.MustCompile("[\\\\*_~`|<>\\[\\]()#:@-]")

func plain(words string) string { return markdown.ReplaceAllString(words, `\$0`) }

// word puts a post into words, or returns refusal.ErrNothingHere if it no longer has anything to tell.
func (s *Scoreboard) word(post store.Post) (hook, error) {
	h := hook{Version: 1, Page: s.Delivery.Origin + paths.Scoreboard(s.PageID()), ID: max(post.Entry, post.Sheet)}
	switch {
	case s.Delivery.Webhook == "":
		return h, refusal.ErrNothingHere
	case post.Entry != 0:
		line, err := s.Result(post.Entry)
		h.Event, h.Winner, h.Loser, h.Points, h.Time = "result", line.Name, line.Opponent, line.Points, line.At.Unix()
		h.Content = text.New("webhook.won", "winner", plain(h.Winner), "count", h.Points).String()
		if h.Loser != "" {
			h.Content = text.New("webhook.won-against", "winner", plain(h.Winner), "count", h.Points, "loser", plain(h.Loser)).String()
		}
		return h, err
	case post.Sheet != 0:
		sheet, err := s.Sheet(post.Sheet)
		if err != nil {
			return h, err
		}
		podium, err := s.Podium(sheet)
		h.Event, h.Season, h.Content = "season", sheet.Name, text.New("webhook.season", "season", plain(sheet.Name)).String()
		for _, line := range podium {
			h.Top = append(h.Top, line.Name)
			h.Content += "\n" + text.New("webhook.place", "place", line.Place, "name", plain(line.Name), "count", line.Points).String()
		}
		return h, err
	}
	h.Event, h.Content = "hello", text.New("webhook.hello", "name", plain(s.Settings.Name)).String()
	return h, nil
}

// SendPosts sends each webhook its next post. It is a job, whose interval paces them.
func (l *Leagues) SendPosts(ctx context.Context) error {
	var posts []store.Post
	err := l.db.Read(ctx, func(tx *store.Tx) (err error) {
		posts, err = tx.DuePosts(l.now().Unix(), postsAtOnce)
		return err
	})
	var sending errgroup.Group
	for _, post := range posts {
		sending.Go(func() error { return l.send(ctx, post) })
	}
	return errors.Join(err, sending.Wait())
}

func (l *Leagues) send(ctx context.Context, post store.Post) error {
	var address string
	var body []byte
	err := l.Read(ctx, post.Page, func(s *Scoreboard) error {
		h, err := s.word(post)
		if err == nil {
			address = s.Delivery.Webhook
			body, err = json.Marshal(h)
		}
		return err
	})
	if errors.Is(err, refusal.ErrNothingHere) {
		return l.db.Write(ctx, func(tx *store.Tx) error { return tx.DropPost(post.ID) })
	}
	if err != nil {
		return err
	}
	_, failure := l.client.Post(ctx, address, body)
	return l.Change(ctx, post.Page, func(s *Scoreboard) error {
		s.Delivery.WebhookFailure = ""
		if failure == nil || errors.Is(failure, safehttp.ErrTooLarge) { // the post arrived, and its answer is not needed
			return s.tx.DropPost(post.ID)
		}
		s.Delivery.WebhookFailure = failure.Error()
		post.DueAt = s.now.Add(firstRetry << post.Attempts).Unix()
		switch post.Attempts++; {
		case hopeless(failure):
			return s.tx.DropPost(post.ID)
		case post.Attempts >= postAttempts:
			// Those behind it go too, or a dead address would gather posts without end.
			return s.tx.DropPosts(post.Page)
		}
		return s.tx.SavePost(post)
	})
}

func hopeless(failure error) bool {
	if status, ok := errors.AsType[safehttp.StatusError](failure); ok {
		return status.Code < http.StatusInternalServerError && status.Code != http.StatusTooManyRequests
	}
	return errors.Is(failure, safehttp.ErrPrivate)
}
