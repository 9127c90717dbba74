package players

import (
	"errors"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/feature/venues"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// hall is a venue whose results are recorded directly, a minute apart.
type hall struct {
	*Players
	t     testing.TB
	owner Owner
	clock time.Time
	games int
}

func newHall(t testing.TB, db *store.DB, name string) *hall {
	h := &hall{t: t, clock: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	h.owner = Owner{venues.Venue{ID: storetest.Venue(t, db, name), Name: name}, "owner"}
	h.Players = New(db, nil, nil, func() time.Time { return h.clock }, nil, nil, nil)
	return h
}

func (h *hall) must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *hall) record(o table.Outcome) {
	h.t.Helper()
	h.clock, h.games = h.clock.Add(time.Minute), h.games+1
	o.GameID, o.Ended = fmt.Sprint(h.owner.Venue.Name, " ", h.games), h.clock
	venue := h.owner.Venue.ID
	h.must(h.db.Write(h.t.Context(), func(tx *store.Tx) error { return errors.Join(reviews.KeepGame(tx, venue, o), Rate(tx, venue, o)) }))
}

func (h *hall) beats(winner, loser table.Player, times int) {
	h.t.Helper()
	for range times {
		h.record(won(winner, loser, engine.Match{}))
	}
}

// trade has each of two win so many games in turn.
func (h *hall) trade(one, other table.Player, times int) {
	h.t.Helper()
	for range times {
		h.beats(one, other, 1)
		h.beats(other, one, 1)
	}
}

func (h *hall) nextDay() { h.clock = h.clock.Add(24 * time.Hour) }

func (h *hall) erase(p table.Player) {
	h.t.Helper()
	venue := h.owner.Venue.ID
	h.must(h.db.Write(h.t.Context(), func(tx *store.Tx) error {
		return errors.Join(tx.EraseFromGames(venue, p.ID), tx.ErasePlayer(venue, p.ID))
	}))
}

func (h *hall) profile(p table.Player) Profile {
	h.t.Helper()
	profile, err := h.Profile(h.t.Context(), Player{VenueID: h.owner.Venue.ID, Avatar: p.ID})
	h.must(err)
	return profile
}

func (h *hall) wantResults(p table.Player, want int) {
	h.t.Helper()
	got := 0
	for _, s := range h.profile(p).Standings {
		got += len(s.History)
	}
	if got != want {
		h.t.Errorf("%s has %d rated results, want %d", p.Name, got, want)
	}
}

func (h *hall) wantListed(names ...string) {
	h.t.Helper()
	ladders, err := h.Ladders(h.t.Context(), h.owner.Venue.ID)
	h.must(err)
	var listed []string
	for _, l := range ladders {
		for _, r := range l.Rungs {
			listed = append(listed, r.Name)
		}
	}
	if fmt.Sprint(listed) != fmt.Sprint(names) {
		h.t.Errorf("the ladder has %v, want %v", listed, names)
	}
}

func (h *hall) overview() Overview {
	h.t.Helper()
	view, err := h.Overview(h.t.Context(), h.owner, "")
	h.must(err)
	return view
}

func (h *hall) handle(p table.Player) string {
	h.t.Helper()
	view, err := h.Overview(h.t.Context(), h.owner, p.Name)
	h.must(err)
	return view.Players[0].Handle
}

// state is all that the pages show of these players' ratings.
func (h *hall) state(players ...table.Player) (state string) {
	h.t.Helper()
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	for _, p := range players {
		for _, s := range h.profile(p).Standings {
			state += fmt.Sprintln(p.Name, s.Variant, round(s.Now.Deviation), s.OpponentsMissing, s.BorneOut)
			for _, r := range s.History {
				state += fmt.Sprintln(round(r.Value), round(r.Gain), r.Wins, r.Results)
			}
		}
	}
	for _, p := range h.overview().Players {
		state += fmt.Sprintln(p.Name, p.Variant, round(p.Rating.Value), p.Listed)
	}
	return state
}
