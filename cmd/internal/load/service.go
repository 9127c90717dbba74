package load

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"
)

// service is one that a bench measures, with the objects that call it.
type service struct {
	data      string
	server    *Server
	transport *http.Transport
	// all has the usual boards first, and then those that join them in an overload.
	all, usual []*Board
	discs      []*Disc
	// giveUp ends the whole bench.
	giveUp context.CancelCauseFunc
}

// start seats the usual boards' visitors. Call stop even if it fails.
func (s *service) start(ctx context.Context, program Program, log io.Writer, plan Plan) (err error) {
	if s.data, err = os.MkdirTemp("", "glowgammon-bench-"); err != nil {
		return err
	}
	if s.server, err = program.Serve(ctx, log, nil, "--data="+s.data); err != nil {
		return err
	}
	s.transport = &http.Transport{MaxIdleConnsPerHost: plan.mostBoards(), DisableCompression: true}
	keys, err := program.Keys(ctx, s.data, (plan.Boards-1)/BoardsPerVenue+1)
	if err != nil {
		return err
	}
	grid := &Grid{Client: &http.Client{Transport: s.transport}, URL: func() string { return s.server.URL }}
	s.all, s.discs = Venues(grid, keys, plan.mostBoards())
	s.usual = s.all[:plan.Boards]
	if err := seat(ctx, s.usual); err != nil {
		return fmt.Errorf("seat the visitors: %w", err)
	}
	return nil
}

func (s *service) stop() {
	if s.server != nil {
		s.server.Kill()
		s.transport.CloseIdleConnections()
	}
	os.RemoveAll(s.data)
}

// check is for what goes wrong with the measuring itself.
func (s *service) check(err error) {
	if err != nil {
		s.giveUp(err)
	}
}

func (s *service) use(ctx context.Context) use {
	now, err := s.server.use(ctx)
	s.check(err)
	return now
}

// overload has no turns, since a rest would let the service catch up.
func (s *service) overload(ctx context.Context, duration time.Duration) *Overload {
	play := func(boards []*Board, duration time.Duration) Phase {
		var t tally
		s.measure(ctx, &t, boards, duration, (*Board).Click)
		return t.phase()
	}
	s.check(seat(ctx, s.all)) // the usual ones too, who may have waited for another service
	found := &Overload{During: play(s.all, duration)}
	play(s.usual, min(duration, longestRecovery))
	found.After = play(s.usual, min(duration, longestEmpty))
	s.check(seat(ctx, s.all)) // a click that was lost shows at the next one
	for _, board := range s.all {
		found.Lost += min(board.Connections-1, 1)
	}
	return found
}

// measure adds a load to a tally. Twice a second meanwhile, it reads the service's use and lets the discs report.
func (s *service) measure(ctx context.Context, t *tally, boards []*Board, duration time.Duration, act func(*Board, context.Context) error) {
	// From the first turn to the last, so that work put off until after a turn counts too.
	if t.took == 0 {
		t.first = s.use(ctx)
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		t.pace(ctx, boards, duration, act)
	}()
	for finished := false; !finished; {
		select {
		case <-done:
			finished = true
		case <-time.After(time.Second / 2):
		}
		t.last = s.use(ctx)
		t.mostBytes = max(t.mostBytes, t.last.bytes)
		for _, disc := range s.discs {
			if err := disc.Report(ctx); err != nil {
				t.fail(err)
			}
		}
	}
}
