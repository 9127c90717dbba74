package load

import (
	"context"
	"io"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// BoardsPerVenue share a key and a disc.
	BoardsPerVenue = 20
	// seatingClicks take a visitor from an idle board into a game.
	seatingClicks = 3
	// longestEmpty is the longest that the empty route is measured for, which is enough for a comparison.
	longestEmpty = 10 * time.Second
	// longestTurn is how long one of several services is loaded at a time. In a longer rest, it would
	// begin the work that it keeps for quiet times.
	longestTurn = time.Second
	// longestRecovery is how long after an overload the service should be back to normal.
	longestRecovery = 20 * time.Second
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
	// Overload is set if one was asked for.
	Overload *Overload `json:"overload,omitempty"`
}

// Overload is twice as many boards, and then the first ones alone again.
type Overload struct {
	During Phase `json:"during"`
	// After is measured once the service has had a while to recover.
	After Phase `json:"after"`
	// Lost counts the boards whose answered clicks the service lost track of.
	Lost int `json:"boards_lost"`
}

// Plan is what a bench is to do.
type Plan struct {
	Boards   int
	Duration time.Duration
	Overload bool
}

func (p Plan) mostBoards() int {
	if p.Overload {
		return 2 * p.Boards
	}
	return p.Boards
}

// Bench starts each program's service on a throw-away folder, seats a visitor at each of its boards, and has
// them click once a second: on an empty route, and then in earnest. It gives a report for each program.
func Bench(ctx context.Context, programs []Program, log io.Writer, plan Plan) ([]Report, error) {
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	var services []*service
	for _, program := range programs {
		s := &service{giveUp: giveUp}
		defer s.stop()
		if err := s.start(ctx, program, log, plan); err != nil {
			return nil, err
		}
		services = append(services, s)
	}
	empty := takeTurns(ctx, services, min(plan.Duration, longestEmpty), (*Board).Ping)
	playing := takeTurns(ctx, services, plan.Duration, (*Board).Click)
	reports := make([]Report, len(services))
	for i, s := range services {
		reports[i] = Report{Boards: plan.Boards, Phase: playing[i].phase(), Empty: empty[i].phase()}
		for _, board := range s.usual {
			reports[i].Games += len(board.Results)
		}
		if plan.Overload {
			reports[i].Overload = s.overload(ctx, plan.Duration)
		}
		s.stop()
	}
	return reports, context.Cause(ctx)
}

// takeTurns loads one service at a time, each for the duration in all. Short turns compare them
// fairly on a machine whose speed drifts, as a virtual one's does. They also let a service catch
// up, so only a lone one shows how much it can bear.
func takeTurns(ctx context.Context, services []*service, duration time.Duration, act func(*Board, context.Context) error) []tally {
	turn := longestTurn
	if len(services) == 1 {
		turn = duration
	}
	tallies := make([]tally, len(services))
	for left := duration; left > 0 && ctx.Err() == nil; left -= turn {
		for i, s := range services {
			s.measure(ctx, &tallies[i], s.usual, min(turn, left), act)
		}
	}
	return tallies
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
