package director

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/outbound"
	"github.com/glowgammon/glowgammon/service/internal/outside"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/store/storetest"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
)

func TestOurBotsAndAnOutsideOnePlayARoundRobinByThemselves(t *testing.T) {
	var asked atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked.Add(1)
		io.WriteString(w, `{"index": 0}`)
	}))
	defer server.Close()
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		c := newClub(t, db)
		tables := c.Tables
		tables.Records = object.NewRecords(db, object.Config{Now: tables.Now, Chance: tables.Chance})
		tables.Outside = &outside.Register{DB: db, Client: outbound.New(true), Now: tables.Now, Chance: tables.Chance}
		tables.Recorders = []play.Recorder{c.Record}
		_, err := tables.Outside.Save(t.Context(), c.venue, "First", server.URL)
		c.must(err)
		id, err := c.announce("Bots")
		c.must(err)
		c.change(id, func(tx *store.Tx, t *tournament.Tournament) error {
			bots, err := Bots(tx, c.venue)
			for _, bot := range append(bots[:3:3], bots[len(bots)-1]) {
				err = errors.Join(err, t.Enter(tournament.Entrant{Bot: bot}))
			}
			t.Format = tournament.RoundRobin
			return errors.Join(err, c.Start(tx, t, ByLot))
		})

		asked.Store(0)
		for range 200 {
			c.now = c.now.Add(BotsEvery)
			c.must(c.PlayBots(t.Context()))
		}
		current, err := c.Current(t.Context(), c.venue)
		c.must(err)
		if cup := current[0]; cup.Stage() != tournament.Finished || len(cup.Results) != 6 || len(cup.Sittings) != 0 || asked.Load() < 10 {
			t.Errorf("after %d questions to the outside bot: %+v", asked.Load(), cup)
		}
	})
}
