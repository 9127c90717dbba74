package board

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/bulletin"
	"github.com/glowgammon/glowgammon/service/internal/feature/outsidebots"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// venue has boards that are called without scripts, and whose links are as long as any can be.
type venue struct {
	*Boards
	t  *testing.T
	db *store.DB
	id int64
}

func newVenue(t *testing.T) venue {
	db := storetest.Open(t)
	links, err := access.OpenLinks(t.Context(), db, time.Now, rand.Reader)
	must(t, err)
	around := tables.Surroundings{Now: time.Now, Random: rand.Reader, Die: fairdice.Seeds.Die,
		NewBot: func(level bot.Level, seed uint64) bot.Bot { return bot.Bot{Level: level, Seed: seed} }}
	bots := outsidebots.New(db, nil, time.Now, rand.Reader)
	ts := tables.New(db, records.New(db, time.Now), bots, bulletin.New(db, time.Now), around, nil, players.Unrated)
	return venue{New(ts, tournaments.New(db, ts, rand.Reader), bots, nil, nil, links), t, db, storetest.Venue(t, db, "Club")}
}

const ada, bo = "ada00000-0000-4000-8000-000000000001", "b0000000-0000-4000-8000-000000000002"

// rez gives a new board of Ada's.
func (v venue) rez() *board {
	caller := session.Caller{Venue: v.id, ObjectKey: "board", Owner: ada, Origin: strings.Repeat("x", 140)}
	b, err := v.open(v.t.Context(), &session.Call{Caller: caller, Now: time.Now(), Reply: &protocol.Reply{}})
	must(v.t, err)
	b.draft.NewPage()
	return b
}

// playing is the visits of two players with the longest names, the first about to roll.
func playing(t *testing.T) (first, second *visit) {
	b := newVenue(t).rez()
	first = b.visit(protocol.Avatar{Key: ada, DisplayName: strings.Repeat("𠮷", 31)})
	second = b.visit(protocol.Avatar{Key: bo, DisplayName: strings.Repeat("😀", 31)})
	must(t, b.Table.Sit([2]table.Player{first.player(), second.player()}, table.Terms{Length: 11}))
	must(t, b.Table.Arrange(engine.Backgammon.Start().ID()))
	return first, second
}

// answers is the avatar's answer, with any refusal told to them.
func (v *visit) answers(token, answer string) error { return v.Explain(v.Menu.Answer(token, answer)) }
