package players

import (
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// settle has a player hold their own against three bots.
func (h *hall) settle(p table.Player) {
	h.t.Helper()
	for _, level := range []bot.Level{bot.Casual, bot.Expert, bot.Club} {
		h.trade(p, table.Bot(level), 4)
	}
}

func TestTheLadderListsOnlySettledRatings(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		h := newHall(t, db, "hall")
		for _, opponent := range []table.Player{club, table.Bot(bot.Master), bob} {
			h.beats(ada, opponent, 2)
		}
		h.wantListed()

		h.trade(cy, club, 10)
		h.trade(cy, table.Bot(bot.Casual), 1)
		if s := h.profile(cy).Standings[0]; !s.Now.Settled() || s.OpponentsMissing != 1 {
			t.Errorf("after two opponents: %+v", s)
		}
		h.wantListed()
		h.beats(bob, cy, 1)
		h.wantListed("Cy")

		h.clock = h.clock.Add(2 * 365 * 24 * time.Hour)
		h.wantListed()
	})
}

func TestGamesQuitBeforeAnyRollGiveNoRatingAndUseUpNoneOfTheDay(t *testing.T) {
	h := newHall(t, storetest.Open(t), "hall")
	quit := left(won(ada, bob, engine.Match{}), engine.Second)
	quit.Void = table.Unbegun
	for range 5 {
		h.record(quit)
	}
	h.wantResults(ada, 0)
	h.wantListed()
	h.beats(ada, bob, 3)
	h.wantResults(ada, 3)
}

func TestOnlyThreeResultsADayAgainstOnePersonAreRated(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		h := newHall(t, db, "hall")
		nardy := won(bob, ada, engine.Match{})
		nardy.Terms.Variant = engine.LongNardy
		h.record(won(ada, bob, engine.Match{Length: 3})) // no result yet
		h.record(nardy)
		h.beats(ada, bob, 4)
		h.wantResults(ada, 3)
		h.wantResults(bob, 3)

		h.erase(bob)
		h.beats(ada, bob, 1)
		h.wantResults(ada, 3)
		h.erase(ada)
		h.beats(ada, bob, 1)
		h.wantResults(ada, 0)

		h.beats(ada, cy, 1)
		h.beats(ada, club, 5)
		h.wantResults(ada, 6)
		h.nextDay()
		h.beats(ada, bob, 4)
		h.wantResults(ada, 9)

		elsewhere := newHall(t, db, "elsewhere")
		elsewhere.beats(ada, bob, 1)
		elsewhere.wantResults(ada, 1)
	})
}

func TestASecondAccountGetsItsOwnerOffTheLadderAndPointedOut(t *testing.T) {
	for loser, deletes := range map[string]bool{"Bob": false, "": true} {
		h := newHall(t, storetest.Open(t), "hall")
		h.settle(ada)
		h.settle(cy)
		for range 6 {
			h.trade(ada, cy, 1)
			h.beats(ada, bob, 3)
			if h.nextDay(); deletes {
				h.erase(bob)
			} else {
				h.settle(bob)
			}
		}
		for _, p := range h.overview().Players {
			if p.Name == "Ada" && (p.Listed || p.Rating.Value < 1550) {
				t.Errorf("deletes: %t, and she is %+v", deletes, p)
			}
		}
		pairs := h.overview().Arranged
		if len(pairs) != 1 || pairs[0].Winner.Name != "Ada" || pairs[0].Loser.Name != loser || pairs[0].Wins != 18 {
			t.Errorf("deletes: %t, and the pairs are %+v", deletes, pairs)
		}
	}
}
