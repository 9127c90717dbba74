package search

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f", what, got, want)
	}
}

func always(CubeEquities) bool { return true }

// The published values are those of the Kazaross XG2 table.
func TestMatchTableAgreesWithThePublishedOne(t *testing.T) {
	for score, want := range map[[2]int]float64{
		{1, 2}: .677, {1, 3}: .751, {1, 4}: .814, {1, 5}: .842, {2, 3}: .599,
		{2, 4}: .669, {2, 5}: .744, {3, 4}: .572, {3, 5}: .648, {4, 5}: .577, {14, 15}: .541,
	} {
		near(t, "the leader's chance", matchTable().chance(score[0], score[1], false), want, 0.0006)
	}
	for needs, want := range map[int]float64{2: .488, 3: .323, 4: .310, 5: .190} {
		near(t, "the trailer's chance after the Crawford game", matchTable().chance(needs, 1, true), want, 0.0006)
	}
	for score, want := range map[[2]int]float64{{1, 16}: .991, {2, 17}: .986, {8, 16}: .822, {11, 17}: .735, {15, 16}: .539} {
		near(t, "a chance that is worked out", matchTable().chance(score[0], score[1], false), want, 0.004)
	}
}

func TestMatchTableIsFairAndEveryPointHelps(t *testing.T) {
	table := matchTable()
	for mine := 1; mine <= farthest; mine++ {
		for theirs := 1; theirs <= farthest; theirs++ {
			chance := table.chance(mine, theirs, false)
			near(t, "both players' chances", chance+table.chance(theirs, mine, false), 1, 1e-9)
			if chance >= table.chance(mine-1, theirs, false) {
				t.Fatalf("a point is worth nothing when needing %d against %d", mine, theirs)
			}
		}
	}
}

func TestEstimateFollowsJanowskisFormulas(t *testing.T) {
	const p, x = 0.6, 0.68
	const win, loss = 1 + 0.2/p, 1 + 0.1/(1-p)
	const d = win + loss + x/2
	n := node{engine.Backgammon.Start(), engine.First, net.Chances{Win: p, WinGammon: 0.2, LoseGammon: 0.1}}
	for owner, want := range map[engine.Seat]float64{
		engine.First:  p*d - loss,
		engine.Second: p*d - loss - x/2,
		engine.Nobody: 4 * (p*d - loss - x/4) / (4 - x),
	} {
		s := newStakes(engine.Match{}, engine.Cube{Value: 1, Owner: owner})
		near(t, "the equity", s.equity(s.estimate(&n, only(asItStands)).worth[asItStands], engine.First), want, 0.015)
	}
}

func TestADoubleThatRisksNothingIsCountedOn(t *testing.T) {
	// First has doubled to 2, which would win the match, so Second redoubles and it is played for 4.
	for _, m := range []engine.Match{{Length: 7, Score: [2]int{5, 3}}, {Length: 7, Score: [2]int{5, 0}}} {
		n := node{engine.Backgammon.Start(), engine.First, net.Chances{Win: 0.8}}
		want := 0.8*winWorth(m, engine.First, 4) - 0.2*winWorth(m, engine.Second, 4)
		before, taken := newStakes(m, engine.Cube{Value: 1, Owner: engine.Nobody}), asItStands.doubledBy(engine.First)
		near(t, "the worth of a take", before.estimate(&n, only(taken)).worth[taken], want, 1e-6)
		after := newStakes(m, engine.Cube{Value: 2, Owner: engine.Second})
		near(t, "the worth after it", after.estimate(&n, only(asItStands)).worth[asItStands], want, 1e-6)
	}
}

func TestLastRollsAreExact(t *testing.T) {
	// One checker on the 6 point comes off with 27 rolls of 36, and the opponent cannot miss.
	p := must(engine.Backgammon.Position([26]uint8{6: 1}, [26]uint8{1: 1}))
	for seat := range engine.Seat(2) {
		e := Cube(t.Context(), must(engine.Match{}.Resume(p, seat, engine.Cube{Value: 1, Owner: engine.Nobody})), always)
		near(t, "no double", e.NoDouble, 0.5, 1e-5)
		near(t, "double, take", e.Taken, 1, 1e-5)
	}
}

// The table plays for the fewest rolls and the search for the most wins, which now and then differ.
func TestLookingAheadAddsNothingToTheTableOfLastRolls(t *testing.T) {
	chance := rand.New(rand.NewPCG(5, 6))
	const positions = 300
	var gaps float64
	for i := range positions {
		var sides [2][26]uint8
		for s := range sides {
			for range 1 + chance.IntN(5) {
				sides[s][1+chance.IntN(6)]++
			}
		}
		cube := engine.Cube{Value: 2, Owner: engine.Seat(i%3 - 1)}
		g := must(engine.Match{}.Resume(must(engine.Backgammon.Position(sides[0], sides[1])), engine.Seat(i%2), cube))
		atOnce, ahead := Cube(t.Context(), g, func(CubeEquities) bool { return false }), Cube(t.Context(), g, always)
		near(t, g.XGID(), atOnce.NoDouble, ahead.NoDouble, 0.02)
		gaps += math.Abs(atOnce.NoDouble-ahead.NoDouble) + math.Abs(atOnce.Taken-ahead.Taken)
	}
	near(t, "the mean gap", gaps/positions, 0, 0.001)
}

// One roll ahead this looks like a double. GNU Backgammon at two plies waits, and so does a rollout.
func TestAWholeTrialDoesNotDoubleTooEarly(t *testing.T) {
	g := must(engine.Backgammon.ParseGame("XGID=aCBAC---------aaababbbbA--:0:0:-1:00:0:0:0:0:10"))
	if cube := useCube(t.Context(), g, WholeTrial.cubePlies).Cube(); cube != g.Cube() {
		t.Errorf("the cube became %+v", cube)
	}
}

// sample is the rolled positions of a few games between bare nets.
func sample(m engine.Match, count int) (games []engine.Game) {
	chance := rand.New(rand.NewPCG(1, 2))
	for p := engine.Backgammon.Start(); len(games) < count; {
		g := must(m.Resume(p, engine.First, engine.Cube{Value: 1, Owner: engine.Nobody}))
		g = must(g.Roll(engine.Dice{1 + chance.IntN(6), 1 + chance.IntN(6)}))
		games = append(games, g)
		if p = Plays(context.Background(), g, NetOnly)[0].Play.Result(); p.Finished() {
			p = engine.Backgammon.Start()
		}
	}
	return games
}

func TestSeatsMakeNoDifference(t *testing.T) {
	games := sample(engine.Match{Length: 7, Score: [2]int{4, 1}}, 60)
	for i := 0; i < len(games); i += 12 {
		g := games[i]
		mirror := must(engine.Match{Length: 7, Score: [2]int{1, 4}}.Resume(g.Position(), engine.Second, g.Cube()))
		mirror = must(mirror.Roll(g.Dice()))
		near(t, "Second's equity", Plays(t.Context(), mirror, TwoPlyWide)[0].Equity, Plays(t.Context(), g, TwoPlyWide)[0].Equity, 1e-4)
	}
}

func TestEquitiesStayInBoundsAtEveryScore(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 4))
	for _, g := range sample(engine.Match{}, 400) {
		length := []int{1, 2, 5, 25, 64, 300}[chance.IntN(6)]
		m := engine.Match{Length: length, Score: [2]int{chance.IntN(length), chance.IntN(length)}}
		cube := engine.Cube{Value: 1 << chance.IntN(7), Owner: engine.Seat(chance.IntN(3) - 1)}
		g = must(m.Resume(g.Position(), engine.Seat(chance.IntN(2)), cube))
		e := Cube(t.Context(), g, func(e CubeEquities) bool { return e.Plies == 0 })
		best, worst := Resignation(g, g.OnRoll(), engine.BackgammonWin), -Resignation(g, g.OnRoll().Other(), engine.BackgammonWin)
		if !(e.NoDouble <= best+0.5 && e.NoDouble >= worst-0.5) || math.IsNaN(e.Taken) {
			t.Errorf("%s: %+v is outside %.2f to %.2f", g.XGID(), e, worst, best)
		}
	}
}

func TestAnEndedContextLeavesTheLastWholeDepth(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := sample(engine.Match{}, 5)[4]
	if got, want := Plays(ctx, g, TwoPlyWide)[0], Plays(t.Context(), g, NetOnly)[0]; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func BenchmarkPlays(b *testing.B) {
	games := sample(engine.Match{}, 300)
	for name, effort := range map[string]Effort{"net": NetOnly, "two-ply": TwoPly, "wide": TwoPlyWide} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Plays(b.Context(), games[i%len(games)], effort)
			}
		})
	}
}
