package service

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/store"
)

// Config says where a service keeps its data and how it is reached. Only Data or Database is required.
type Config struct {
	// Data is the folder of the SQLite database. It is made if missing.
	Data string
	// Database is a postgres:// URL, used instead of SQLite.
	Database string
	// URL is the public address that links begin with. Without it, a link uses the address
	// by which the object reached the service.
	URL string
	// SMTP is the URL of a mail server, and MailFrom the sender's address. Without them, mail goes through the grid.
	SMTP, MailFrom string
	// AllowPrivate lets the addresses that users give, such as webhooks, be private or loopback ones.
	AllowPrivate bool
	// KeyRate is how many requests a second one key may send to this instance; 500 if zero.
	KeyRate int
	// Kit makes the ZIP archive that an invitation offers, as lsl.ZipKit does. Without it there is no such page.
	Kit func(ctx context.Context, url, key string) ([]byte, error)
	// Logger receives the log. Without one there is none.
	Logger *slog.Logger
	// Rehearsal makes the service part of a simulation.
	Rehearsal *Rehearsal
}

// Rehearsal replaces the service's surroundings; a nil field keeps the real thing. With it SQLite
// does not wait for the disk and polls are not held.
type Rehearsal struct {
	// Now is the virtual clock, which rate limits, links and background work follow.
	Now func() time.Time
	// Chance is the source of seeds and ids. It need not be safe for concurrent use.
	Chance io.Reader
	// Die gives the next die thrown, or false to leave it to chance.
	Die func() (int, bool)
	// Mail receives what would be mailed.
	Mail func(to, text string)
}

// settled checks a config and fills in its defaults.
func (c Config) settled() (Config, error) {
	if c.Data == "" && c.Database == "" {
		return c, errors.New("the service needs a data folder or a database")
	}
	if c.KeyRate < 0 {
		return c, errors.New("the rate for a key cannot be negative")
	}
	c.KeyRate = cmp.Or(c.KeyRate, auth.DefaultRate)
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	if c.URL = strings.TrimRight(strings.TrimSpace(c.URL), "/"); c.URL == "" {
		return c, nil
	}
	address, err := url.Parse(c.URL)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" ||
		!strings.EqualFold(c.URL, address.Scheme+"://"+address.Host) {
		return c, fmt.Errorf("the public address %q must look like https://games.example.org, with no path", c.URL)
	}
	c.URL = address.String()
	return c, nil
}

func (c Config) store() store.Config {
	return store.Config{Dir: c.Data, Postgres: c.Database, NoSync: c.Rehearsal != nil}
}

func (c Config) clock() func() time.Time {
	if c.Rehearsal != nil && c.Rehearsal.Now != nil {
		return c.Rehearsal.Now
	}
	return time.Now
}

func (c Config) chance() io.Reader {
	if c.Rehearsal != nil && c.Rehearsal.Chance != nil {
		return &sharedReader{source: c.Rehearsal.Chance}
	}
	return rand.Reader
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
