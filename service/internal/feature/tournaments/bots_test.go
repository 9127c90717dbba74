package tournaments

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// newBotClub has started a tournament among so many of our bots, and one at each address.
func newBotClub(t *testing.T, db *store.DB, format tournament.Format, ours int, addresses ...string) *club {
	c := newClub(t, db)
	for i, address := range addresses {
		_, err := c.bots.Save(t.Context(), c.venue, fmt.Sprint("Rover ", i), address)
		c.must(err)
	}
	id, err := c.announce("Bots")
	c.must(err)
	bots, err := c.Bots(t.Context(), c.venue)
	c.change(id, func(tx *store.Tx, t *tournament.Tournament) error {
		for _, bot := range slices.Concat(bots[:ours], bots[len(bots)-len(addresses):]) {
			err = errors.Join(err, t.Enter(tournament.Entrant{Bot: bot}))
		}
		t.Format = format
		return errors.Join(err, c.start(tx, t, ByLot))
	})
	return c
}

func TestASlowOutsideBotHoldsUpNoOtherMatch(t *testing.T) {
	// The first question is answered only once a second has come, which must be another table's.
	var asked atomic.Int64
	second := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		io.Copy(io.Discard, r.Body)
		switch asked.Add(1) {
		case 1:
			select {
			case <-second:
			case <-r.Context().Done():
				t.Error("the other table waited for this one")
			}
		case 2:
			close(second)
		}
		io.WriteString(w, `{"index": 0}`)
	}))
	defer server.Close()
	c := newBotClub(t, storetest.Open(t), tournament.Knockout, 0, slices.Repeat([]string{server.URL}, 4)...)
	if c.must(c.PlayBots(t.Context())); asked.Load() < 2 {
		t.Errorf("the bots were asked %d times", asked.Load())
	}
}

func TestOurBotsAndAnOutsideOnePlayARoundRobinByThemselves(t *testing.T) {
	var asked atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		io.WriteString(w, `{"index": 0}`)
	}))
	defer server.Close()
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		c := newBotClub(t, db, tournament.RoundRobin, 3, server.URL)
		asked.Store(0)
		for range 200 {
			c.now = c.now.Add(BotsEvery)
			c.must(c.PlayBots(t.Context()))
		}
		current, err := c.Current(t.Context(), c.venue)
		c.must(err)
		if cup := current[0]; cup.Status() != tournament.Finished || len(cup.Results) != 6 || len(cup.Sittings) != 0 || asked.Load() < 10 {
			t.Errorf("after %d questions to the outside bot: %+v", asked.Load(), cup)
		}
	})
}
