package load

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// BoardsPerVenue share a key and a disc.
	BoardsPerVenue = 20
	// seatingClicks take a visitor from an idle board into a game.
	seatingClicks = 3
	// longestEmpty is enough of the empty route to compare with.
	longestEmpty = 10 * time.Second
)

// Phase is one load, and what it cost the service.
type Phase struct {
	Timing
	// CPU is the service's processor time for a click, in microseconds.
	CPU float64 `json:"cpu_us_per_click"`
	// Memory is the most that the service held, in megabytes.
	Memory float64 `json:"memory_mb"`
}

// Report is what a bench found.
type Report struct {
	Boards int `json:"boards"`
	Phase
	Games int   `json:"games_finished"`
	Empty Phase `json:"empty_route"`
}

// Bench seats a visitor at each board, and has them click once a second: on an empty route, and
// then in earnest. There is a key for each venue.
func Bench(ctx context.Context, server *Server, keys []string, boards int, duration time.Duration) (Report, error) {
	transport := &http.Transport{MaxIdleConnsPerHost: boards, DisableCompression: true}
	defer transport.CloseIdleConnections()
	grid := &Grid{Client: &http.Client{Transport: transport}, URL: func() string { return server.URL }}
	all, discs := Venues(grid, keys, boards)
	if err := seat(ctx, all); err != nil {
		return Report{}, fmt.Errorf("seat the visitors: %w", err)
	}
	report := Report{Boards: boards}
	var emptyErr, realErr error
	report.Empty, emptyErr = measure(ctx, server, nil, func() Timing {
		return pace(ctx, all, min(duration, longestEmpty), (*Board).Ping)
	})
	report.Phase, realErr = measure(ctx, server, discs, func() Timing { return pace(ctx, all, duration, (*Board).Click) })
	for _, board := range all {
		report.Games += len(board.Results)
	}
	return report, errors.Join(emptyErr, realErr, ctx.Err())
}

// Venues deals so many boards out among the venues with these keys.
func Venues(grid *Grid, keys []string, boards int) (all []*Board, discs []*Disc) {
	for n, key := range keys {
		discs = append(discs, NewDisc(grid, n, key))
	}
	for n := range boards {
		all = append(all, NewBoard(n, discs[n%len(discs)]))
	}
	return all, discs
}

func seat(ctx context.Context, all []*Board) error {
	seating, ctx := errgroup.WithContext(ctx)
	seating.SetLimit(32)
	for _, board := range all {
		seating.Go(func() (err error) {
			for i := 0; i < seatingClicks && err == nil; i++ {
				err = board.Click(ctx)
			}
			return err
		})
	}
	return seating.Wait()
}

// measure runs a load. Twice a second meanwhile, it reads the service's use and lets the discs report.
func measure(ctx context.Context, server *Server, discs []*Disc, load func() Timing) (phase Phase, err error) {
	before, err := server.use(ctx)
	if err != nil {
		return phase, err
	}
	var discFailures []error
	done := make(chan Timing, 1)
	go func() { done <- load() }()
	for finished := false; !finished; {
		select {
		case phase.Timing = <-done:
			finished = true
		case <-time.After(time.Second / 2):
		}
		now, err := server.use(ctx)
		if err != nil {
			return phase, err
		}
		phase.Memory = max(phase.Memory, now.bytes/1e6)
		phase.CPU = (now.seconds - before.seconds) * 1e6 / float64(max(phase.clicks, 1))
		for _, disc := range discs {
			if err := disc.Report(ctx); err != nil {
				discFailures = append(discFailures, err)
			}
		}
	}
	for _, err := range discFailures {
		phase.fail(err)
	}
	return phase, nil
}
