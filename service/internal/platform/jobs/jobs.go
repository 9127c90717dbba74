// Package jobs runs periodic background work, on one instance at a time.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// A run is cancelled well before its lease ends and another instance may take over.
	longestRun = 4 * time.Minute
	lease      = 5 * time.Minute
	// longestRetry bounds the wait after a failure, for jobs that run seldom.
	longestRetry = time.Minute
)

// Runner holds the jobs of one instance.
type Runner struct {
	db   *store.DB
	now  func() time.Time
	log  *slog.Logger
	jobs []*job
}

type job struct {
	name  string
	every time.Duration
	work  func(context.Context) error

	mu      sync.Mutex
	askNext time.Time // spares the database until then
}

// NewRunner returns a runner with no jobs.
func NewRunner(db *store.DB, now func() time.Time, log *slog.Logger) *Runner {
	return &Runner{db: db, now: now, log: log}
}

// Every adds work that runs at once, then an interval after each run ends. The schedule is stored
// under name and outlives a restart. Work that a crash cuts short runs again, so it must be safe to repeat.
func (r *Runner) Every(name string, interval time.Duration, work func(context.Context) error) {
	r.jobs = append(r.jobs, &job{name: name, every: interval, work: work})
}

// Run runs the jobs as they fall due until ctx ends. A slow one holds up no other.
func (r *Runner) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, j := range r.jobs {
		running.Go(func() {
			for ctx.Err() == nil {
				if err := r.runIfDue(ctx, j); err != nil && ctx.Err() == nil {
					r.log.Error("job failed", "job", j.name, "error", err)
				}
				select {
				case <-ctx.Done():
				case <-time.After(time.Second):
				}
			}
		})
	}
	running.Wait()
}

// Tick runs the jobs that are due, in the order in which they were added.
func (r *Runner) Tick(ctx context.Context) error {
	var failures []error
	for _, j := range r.jobs {
		if err := r.runIfDue(ctx, j); err != nil {
			failures = append(failures, fmt.Errorf("job %s: %w", j.name, err))
		}
	}
	return errors.Join(failures...)
}

func (r *Runner) runIfDue(ctx context.Context, j *job) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	now := r.now()
	if now.Before(j.askNext) {
		return nil
	}
	retry := min(j.every, longestRetry)
	j.askNext = now.Add(retry)

	var stored store.Job
	var taken bool
	err := r.db.Write(ctx, func(tx *store.Tx) (err error) {
		stored, taken, err = tx.LeaseJob(j.name, now, now.Add(lease))
		return err
	})
	if err != nil || !taken {
		return err
	}
	wait := j.every
	if err = j.attempt(ctx); err != nil {
		wait = retry
	}
	j.askNext = r.now().Add(wait)
	// Released even during shutdown, so that the next start need not wait out the lease.
	return errors.Join(err, r.db.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		return tx.ReleaseJob(stored, j.askNext)
	}))
}

func (j *job) attempt(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, longestRun)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.work(ctx)
}
