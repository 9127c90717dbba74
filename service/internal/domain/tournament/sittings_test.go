package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

func TestNoTablePlaysOnForAMatchThatTheDrawLacks(t *testing.T) {
	given := map[table.Overruled]bool{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		cup := started(t, []Format{Knockout, RoundRobin}[seed%2], 3+random.IntN(4))
		playing := map[string]Sitting{}
		for step := range 40 {
			matches := slices.DeleteFunc(cup.Matches(), func(m Match) bool { return !m.Paired() })
			m, side := matches[random.IntN(len(matches))], random.IntN(2)
			a, b := m.Sides[side], m.Sides[1-side]
			sitting := Sitting{Seats: [2]int{a, b}, MatchID: fmt.Sprint(step)}
			rulings, _ := cup.Amend(func(cup *Tournament) (err error) {
				switch random.IntN(12) {
				case 0, 1:
					return cup.Decide(Result{Winner: a, Loser: b, How: Entered})
				case 2:
					return cup.Reopen(a, b)
				case 3:
					return cup.Withdraw(a)
				case 4:
					return cup.Readmit(a)
				case 5:
					cup.Cancelled = !cup.Cancelled
				case 6:
					cup.Erase(cup.Entrants[a])
				case 7:
					for i := range cup.Sittings {
						cup.Sittings[i].Lapsed = true
					}
				default:
					if err = cup.Sit(sitting); err == nil {
						playing[sitting.MatchID] = sitting
					}
				}
				return err
			})
			for _, r := range rulings {
				s, was := playing[r.MatchID]
				m, _ := cup.Between(s.Seats[0], s.Seats[1])
				if won := r.Why == table.Decided || r.Why == table.Withdrawn; !was || won && m.Winner() != s.Seats[r.Winner] {
					t.Fatalf("seed %d: %+v of %+v in %+v", seed, r, s, cup)
				}
				delete(playing, r.MatchID)
				given[r.Why] = true
			}
			for id, s := range playing {
				m, _ := cup.Between(s.Seats[0], s.Seats[1])
				if held := slices.ContainsFunc(cup.Sittings, func(s Sitting) bool { return s.MatchID == id }); !held || !m.Due() || m.Sides == [2]int{} || cup.Cancelled {
					t.Fatalf("seed %d: %+v plays on in %+v", seed, s, cup)
				}
			}
		}
	}
	if len(given) != 6 {
		t.Errorf("only these rulings came up: %v", given)
	}
}
