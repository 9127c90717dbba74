// Package servicetest runs the service inside a simulation or a test: on another clock, with loaded
// dice, and open to inspection. It is for this repository alone, and may change with any release.
package servicetest

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service"
	"github.com/glowgammon/glowgammon/service/internal/app"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/platform/mail"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Options replace the service's surroundings; a nil field keeps the real thing.
type Options struct {
	// Now is the virtual clock, which rate limits, links and background work follow.
	Now func() time.Time
	// Elapsed makes Now a system clock that may be wrong, and is the time that has truly passed.
	Elapsed func() time.Duration
	// Random is the source of seeds and ids. It need not be safe for concurrent use.
	Random io.Reader
	// Die gives a game's die of this number, as Dice.Die does.
	Die func(seeds fairdice.Seeds, number int) int
	// Reviews has games reviewed unasked, as a real service does. That costs a second for a whole game.
	Reviews bool
	// Mail receives what would be mailed.
	Mail func(to, text string)
}

// Service is an instance whose parts can be reached.
type Service struct{ *app.App }

// Open is service.Open, except that SQLite does not wait for the disk, bots decide the same however
// busy the machine is, nothing waits for time to pass, and no check or backup is made.
func Open(ctx context.Context, config service.Config, options Options) (*Service, error) {
	if config.Database == "" {
		if err := store.CopyBlank(config.Data); err != nil {
			return nil, err
		}
	}
	a, err := app.Open(ctx, app.Config(config), options.surroundings())
	if err != nil {
		return nil, err
	}
	return &Service{a}, nil
}

func (o Options) surroundings() app.Surroundings {
	around := app.Real()
	around.GuardData = false
	// A virtual clock stands still while a request travels or a job runs.
	around.SyncDisk, around.PollTimeout, around.ReviewShare = false, 0, 0
	around.NewBot = func(level bot.Level, seed uint64) bot.Bot { return bot.Bot{Level: level, Seed: seed, Unhurried: true} }
	if o.Reviews {
		around.ReviewShare = 1
	}
	if o.Now != nil {
		// Each record is read afresh, so that a simulated region proves what is stored.
		around.Now, around.Elapsed, around.CachedObjects = o.Now, o.Elapsed, 0
	}
	if o.Random != nil {
		around.Random = &sharedReader{source: o.Random}
	}
	if o.Die != nil {
		around.Die = o.Die
	}
	if o.Mail != nil {
		around.MailSender = func(app.Config) (mail.Sender, error) { return o.send, nil }
	}
	return around
}

func (o Options) send(_ context.Context, m store.Mail, file mail.File) error {
	o.Mail(m.Recipient, strings.TrimSpace(m.Subject+"\n"+m.Body+"\n"+string(file.Data)))
	return nil
}

// sharedReader lets concurrent requests draw from one seeded source.
type sharedReader struct {
	mu     sync.Mutex
	source io.Reader
}

func (r *sharedReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.source.Read(p)
}

// Handler answers objects and browsers.
func (s *Service) Handler() http.Handler { return s.Routes }

// NewKey makes a key for the named venue.
func (s *Service) NewKey(ctx context.Context, venue string) (string, error) {
	return s.Keys.Add(ctx, venue)
}

// NewBox makes a key that of a box's maker, and gives the box's token.
func (s *Service) NewBox(ctx context.Context, key string) (string, error) {
	return s.Boxes.Add(ctx, key, service.DefaultVenuesPerDay)
}

// Tick does the background work that is due, and returns.
func (s *Service) Tick(ctx context.Context) error { return s.Jobs.Tick(ctx) }
