package backups

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// CheckEvery is how often Watch.Check should run.
	CheckEvery = 15 * time.Second
	// rest is how many times as long as a whole check took it is until the next.
	rest = 1000
	// A database below checkedAtOnce bytes takes so little time that all of it is checked before it is opened.
	checkedAtOnce = 32 << 20
)

// CheckBeforeOpening refuses a SQLite database that is plainly damaged, or has gone and left its backups behind.
func CheckBeforeOpening(ctx context.Context, config store.Config) error {
	if config.Postgres != "" {
		return nil
	}
	var newest string
	if all := named(config, prefix, suffix); len(all) > 0 {
		newest = all[len(all)-1]
	}
	info, err := os.Stat(config.File())
	switch {
	case errors.Is(err, os.ErrNotExist) && newest != "":
		return fmt.Errorf("%s is missing: 'restore' a backup such as %s, or move that folder away to start afresh", config.File(), newest)
	case err != nil:
		return nil
	}
	check := store.Check
	if info.Size() >= checkedAtOnce {
		check = store.SpotCheck
	}
	if err = check(ctx, config); !errors.Is(err, store.ErrDamaged) {
		return err
	}
	if newest == "" {
		return fmt.Errorf("%w; set it aside, and 'restore' a backup if you have one", err)
	}
	return fmt.Errorf("%w; set it aside and 'restore' a backup, such as %s", err, newest)
}

// Watch checks a database that is in use.
type Watch struct {
	config    store.Config
	restUntil time.Time
	found     atomic.Pointer[error]
}

// NewWatch has found nothing yet.
func NewWatch(config store.Config) *Watch { return &Watch{config: config} }

// Check looks for damage: everywhere if it has rested, and otherwise here and there. It is a job.
func (w *Watch) Check(ctx context.Context) error {
	began := time.Now()
	if began.Before(w.restUntil) {
		err := store.SpotCheck(ctx, w.config)
		if errors.Is(err, store.ErrDamaged) {
			w.found.Store(&err) // only a whole check takes that back
		}
		return err
	}
	err := store.Check(ctx, w.config)
	if ctx.Err() == nil {
		w.found.Store(&err)
	}
	w.restUntil = began.Add(rest * time.Since(began))
	return err
}

// Damage is what the last check found, or nil.
func (w *Watch) Damage() error {
	if found := w.found.Load(); found != nil {
		return *found
	}
	return nil
}
