package load

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Timing is how quickly a load was answered. A wait is counted from when its click was due, so a service
// that falls behind cannot hide that by being sent less.
type Timing struct {
	ClicksPerSecond float64 `json:"clicks_per_s"`
	P50             float64 `json:"p50_ms"`
	P90             float64 `json:"p90_ms"`
	P99             float64 `json:"p99_ms"`
	Max             float64 `json:"max_ms"`
	Errors          int     `json:"errors"`
	// Refused counts the clicks that the service was too busy to take. They are errors too.
	Refused int `json:"refused"`
	// FirstError says what went wrong, if anything did.
	FirstError string `json:"first_error,omitempty"`
}

// overrun is how long after its end a load may take to catch up. Clicks still unsent then are errors.
const overrun = 10 * time.Second

// tally is what a load has come to so far.
type tally struct {
	mu sync.Mutex
	// failures has only the errors of a Timing.
	failures Timing
	waits    []time.Duration
	took     time.Duration

	first, last use
	mostBytes   float64
}

// pace has each board act once a second for the duration, the boards spread evenly over the second.
// One that is refused waits as its script would.
func (t *tally) pace(ctx context.Context, all []*Board, duration time.Duration, act func(*Board, context.Context) error) {
	inTime, cancel := context.WithTimeout(ctx, duration+overrun)
	defer cancel()
	var running sync.WaitGroup
	start := time.Now()
	for i, board := range all {
		running.Go(func() {
			for after := time.Second * time.Duration(i) / time.Duration(len(all)); after < duration && ctx.Err() == nil; after += time.Second {
				due := start.Add(after)
				if due.Before(board.waitsUntil) {
					continue
				}
				if inTime.Err() == nil {
					time.Sleep(time.Until(due))
				}
				err := act(board, inTime)
				if board.backOff(err); err == nil {
					t.answered(time.Since(due))
				} else {
					t.fail(err)
				}
			}
		})
	}
	running.Wait()
	t.took += max(time.Since(start), duration)
}

func (t *tally) answered(wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.waits = append(t.waits, wait)
}

func (t *tally) fail(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if tooBusy(err) {
		t.failures.Refused++
	}
	if t.failures.Errors++; t.failures.FirstError == "" {
		t.failures.FirstError = err.Error()
	}
}

func (t *tally) phase() Phase {
	clicks := len(t.waits)
	p := Phase{Timing: t.failures, CPU: (t.last.seconds - t.first.seconds) * 1e6 / float64(max(clicks, 1)), Memory: t.mostBytes / 1e6}
	if clicks > 0 {
		slices.Sort(t.waits)
		ms := func(percent int) float64 { return t.waits[(clicks-1)*percent/100].Seconds() * 1000 }
		p.P50, p.P90, p.P99, p.Max = ms(50), ms(90), ms(99), ms(100)
		p.ClicksPerSecond = float64(clicks) / t.took.Seconds()
	}
	return p
}
