package tournament

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// started has entrants called 0, 1, 2..., seeded in that order, and matches to 5.
func started(t *testing.T, format Format, entrants int) *Tournament {
	cup, err := New("Cup", format, table.Terms{Length: 5})
	must(t, err)
	for i := range entrants {
		must(t, cup.Enter(Person(fmt.Sprint("key", i), fmt.Sprint(i))))
	}
	must(t, cup.Start())
	return cup
}

func byChance(chance *rand.Rand, m Match) Result {
	winner := m.Sides[chance.IntN(2)]
	return Result{Winner: winner, Loser: m.Opponent(winner), LoserPoints: chance.IntN(5)}
}

func atEverySize(t *testing.T, check func(t *testing.T, n int, chance *rand.Rand)) {
	for n := 2; n <= MostEntrants; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) { check(t, n, rand.New(rand.NewPCG(8, uint64(n)))) })
	}
}

func TestAKnockoutOfAnySizeLeavesOneUnbeaten(t *testing.T) {
	atEverySize(t, func(t *testing.T, n int, chance *rand.Rand) {
		cup := started(t, Knockout, n)
		rounds := bits.Len(uint(n - 1))
		// The model: the round that each has reached. The top seeds skip the first.
		reached, beaten := make([]int, n), make([]bool, n)
		for seed := range 1<<rounds - n {
			reached[seed] = 1
		}
		for range n - 1 {
			due := cup.due()
			if len(due) == 0 || cup.Champion() != Nobody {
				t.Fatalf("it ended with %v unbeaten", beaten)
			}
			m := due[chance.IntN(len(due))]
			for _, side := range m.Sides {
				if beaten[side] || reached[side] != m.Round || len(cup.DueFor(side)) != 1 {
					t.Fatalf("%d has no place in %+v", side, m)
				}
			}
			r := byChance(chance, m)
			must(t, cup.Decide(r))
			reached[r.Winner]++
			beaten[r.Loser] = true
		}
		if last := slices.Index(beaten, false); cup.Champion() != last || reached[last] != rounds || cup.Status() != Finished {
			t.Errorf("the champion is %d, but %d is unbeaten after %d rounds", cup.Champion(), last, reached[last])
		}
	})
}

func TestTheSeedsMeetAsLateAsTheyCan(t *testing.T) {
	atEverySize(t, func(t *testing.T, n int, _ *rand.Rand) {
		cup := started(t, Knockout, n)
		for cup.Status() == Running {
			m := cup.due()[0]
			if left := 1 << (len(cup.Rounds()) - m.Round); m.Sides[0]+m.Sides[1] != left-1 {
				t.Fatalf("of the last %d, %v meet", left, m.Sides)
			}
			must(t, cup.Decide(Result{Winner: slices.Min(m.Sides[:]), Loser: slices.Max(m.Sides[:])}))
		}
	})
}

func TestInARoundRobinOfAnySizeAllMeetOnceAndOneLeads(t *testing.T) {
	atEverySize(t, func(t *testing.T, n int, chance *rand.Rand) {
		cup := started(t, RoundRobin, n)
		met, wins := map[pair]bool{}, make([]int, n)
		var results []Result
		for number, round := range cup.Rounds() {
			busy := map[int]bool{}
			for _, m := range round {
				a, b := m.Sides[0], m.Sides[1]
				if !m.Due() || a == b || met[pairOf(a, b)] || busy[a] || busy[b] || len(round) != n/2 {
					t.Fatalf("round %d has %v among %d matches", number, m.Sides, len(round))
				}
				met[pairOf(a, b)], busy[a], busy[b] = true, true, true
				results = append(results, byChance(chance, m))
				wins[results[len(results)-1].Winner]++
			}
		}
		if len(met) != n*(n-1)/2 {
			t.Fatalf("%d pairs meet", len(met))
		}
		chance.Shuffle(len(results), func(i, j int) { results[i], results[j] = results[j], results[i] })
		if cup.Results = results[1:]; cup.Champion() != Nobody {
			t.Fatal("there is a champion with a match to go")
		}
		must(t, cup.Decide(results[0]))
		standings := cup.Standings()
		for place, s := range standings {
			if s.Won != wins[s.Entrant] || s.Won+s.Lost != n-1 || (place > 0 && s.Won > standings[place-1].Won) {
				t.Fatalf("place %d is %+v, who won %d", place, s, wins[s.Entrant])
			}
		}
		if champion := cup.Champion(); champion == Nobody || wins[champion] != slices.Max(wins) {
			t.Errorf("the champion is %d of %v", champion, wins)
		}
	})
}

// Whatever is corrected, reopened or withdrawn on the way, what still counts is a sound knockout.
func TestAKnockoutOfAnySizeSurvivesItsOwner(t *testing.T) {
	atEverySize(t, func(t *testing.T, n int, chance *rand.Rand) {
		cup := started(t, Knockout, n)
		for cup.Status() == Running {
			paired := slices.DeleteFunc(cup.Matches(), func(m Match) bool { return !m.Paired() })
			some, due := paired[chance.IntN(len(paired))], cup.due()[0]
			switch chance.IntN(16) {
			case 0:
				must(t, cup.Decide(byChance(chance, some)))
			case 1:
				must(t, cup.Reopen(some.Sides[0], some.Sides[1]))
			case 2:
				must(t, cup.Withdraw(due.Sides[0]))
			default:
				must(t, cup.Decide(byChance(chance, due)))
			}
		}
		losses := make([]int, n)
		for _, m := range cup.Matches() {
			if m.Bye {
				continue
			}
			if !m.Has(m.Result.Winner) || !m.Has(m.Result.Loser) || losses[m.Sides[0]]+losses[m.Sides[1]] > 0 {
				t.Fatalf("%v has the result %+v", m.Sides, m.Result)
			}
			losses[m.Result.Loser]++
		}
		if losses[cup.Champion()]++; slices.Contains(losses, 0) || slices.Max(losses) > 1 {
			t.Errorf("losses, the champion's title counted as one: %v", losses)
		}
	})
}

func TestACorrectionSetsLaterRoundsAsideUntilItIsUndone(t *testing.T) {
	cup := started(t, Knockout, 4)
	for _, r := range []Result{{Winner: 0, Loser: 3}, {Winner: 1, Loser: 2}, {Winner: 0, Loser: 1, LoserPoints: 4}} {
		must(t, cup.Decide(r))
	}
	before := cup.Rounds()
	must(t, cup.Decide(Result{Winner: 0, Loser: 3, LoserPoints: 2}))
	if cup.Champion() != 0 {
		t.Fatal("a corrected score undid the final")
	}
	must(t, cup.Decide(Result{Winner: 3, Loser: 0}))
	if due := cup.due(); len(due) != 1 || due[0].Sides != [2]int{3, 1} || cup.Decide(Result{Winner: 1, Loser: 0}) == nil {
		t.Fatalf("to play: %v", due)
	}
	if must(t, cup.Decide(Result{Winner: 0, Loser: 3})); !reflect.DeepEqual(cup.Rounds(), before) {
		t.Errorf("after undoing: %v", cup.Rounds())
	}
}

func TestTieBreaks(t *testing.T) {
	for name, c := range map[string]struct {
		results [][3]int // winner, loser, and the loser's points
		want    []int
	}{
		"their own match outweighs points": {[][3]int{{1, 0, 4}, {0, 2, 0}, {0, 3, 0}, {1, 2, 4}, {3, 1, 0}, {2, 3, 4}}, []int{1, 0, 2, 3}},
		"a circle goes by points":          {[][3]int{{0, 1, 4}, {1, 2, 3}, {2, 0, 0}}, []int{2, 1, 0}},
		"and then by seed":                 {[][3]int{{2, 1, 1}, {1, 0, 1}, {0, 2, 1}}, []int{0, 1, 2}},
	} {
		cup := started(t, RoundRobin, len(c.want))
		for _, r := range c.results {
			must(t, cup.Decide(Result{Winner: r[0], Loser: r[1], LoserPoints: r[2]}))
		}
		var got []int
		for _, s := range cup.Standings() {
			got = append(got, s.Entrant)
		}
		if !slices.Equal(got, c.want) || cup.Champion() != c.want[0] {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestWhoeverWithdrawsKeepsTheirResultsAndLosesTheRest(t *testing.T) {
	cup := started(t, RoundRobin, 3)
	must(t, cup.Decide(Result{Winner: 0, Loser: 1, LoserPoints: 2}))
	must(t, cup.Withdraw(0))
	must(t, cup.Withdraw(2))
	var lines []string
	for _, m := range cup.Matches() {
		lines = append(lines, cup.Line(m).String())
	}
	if want := []string{"1 beat 2 by walkover", "2 beat 0 by walkover", "0 beat 1 5-2"}; !slices.Equal(lines, want) {
		t.Errorf("got %q", lines)
	}
	if must(t, cup.Readmit(2)); len(cup.DueFor(2)) != 1 {
		t.Errorf("after readmission: %v", cup.due())
	}
}
