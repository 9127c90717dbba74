package jobs

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func hourly(db *store.DB, now *time.Time, work func(context.Context) error) *Runner {
	r := NewRunner(db, func() time.Time { return *now }, slog.New(slog.DiscardHandler))
	r.Every("hourly", time.Hour, work)
	return r
}

func tick(t *testing.T, r *Runner) {
	if err := r.Tick(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestAJobRunsOnceAmongInstancesAndRestarts(t *testing.T) {
	storetest.EachConfig(t, func(t *testing.T, config store.Config) {
		databases := []*store.DB{storetest.OpenAt(t, config), storetest.OpenAt(t, config)}
		now := time.Unix(1e9, 0)
		var runs atomic.Int32
		for range 9 {
			var instances sync.WaitGroup
			for _, db := range databases {
				instances.Go(func() { tick(t, hourly(db, &now, func(context.Context) error { runs.Add(1); return nil })) })
			}
			instances.Wait()
			now = now.Add(20 * time.Minute)
		}
		if runs.Load() != 3 {
			t.Errorf("ran %d times in three hours", runs.Load())
		}
	})
}

func TestAStalledInstanceLosesItsLease(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		now, runs := time.Unix(1e9, 0), 0
		other := hourly(db, &now, func(context.Context) error { runs++; return nil })
		wantRunsAfter := func(wait time.Duration, want int) {
			t.Helper()
			now = now.Add(wait)
			if tick(t, other); runs != want {
				t.Errorf("the other instance has run it %d times, want %d", runs, want)
			}
		}
		stalled := hourly(db, &now, func(context.Context) error {
			wantRunsAfter(longestRun, 0)
			wantRunsAfter(lease-longestRun, 1)
			return errors.New("too late")
		})
		if stalled.Tick(t.Context()) == nil {
			t.Error("the failure was not reported")
		}
		// The late failure must not have brought the next run forward.
		other = hourly(db, &now, other.jobs[0].work)
		wantRunsAfter(30*time.Minute, 1)
	})
}

func TestAJobThatPanicsIsTriedAgainSoon(t *testing.T) {
	now, runs := time.Unix(1e9, 0), 0
	r := hourly(storetest.Open(t), &now, func(context.Context) error { runs++; panic("a bug") })
	for _, wantFailure := range []bool{true, false, true} {
		if err := r.Tick(t.Context()); (err != nil) != wantFailure {
			t.Errorf("after %d runs: %v", runs, err)
		}
		now = now.Add(longestRetry / 2)
	}
}

func TestRunReleasesItsJobWhenStopped(t *testing.T) {
	db, now := storetest.Open(t), time.Unix(1e9, 0)
	ctx, stop := context.WithCancel(t.Context())
	hourly(db, &now, func(ctx context.Context) error { stop(); return ctx.Err() }).Run(ctx)
	now = now.Add(longestRetry)
	resumed := false
	if tick(t, hourly(db, &now, func(context.Context) error { resumed = true; return nil })); !resumed {
		t.Error("the next start had to wait for the lease")
	}
}
