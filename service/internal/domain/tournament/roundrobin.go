package tournament

import (
	"cmp"
	"slices"
)

// roundRobin uses the circle method: the top seed stays put, and the others move on a place each
// round. Of an odd number, whoever faces the empty place rests.
func roundRobin(entrants int, meet func(round, a, b int) Match) [][]Match {
	places := entrants + entrants%2
	rounds := make([][]Match, places-1)
	for round := range rounds {
		at := func(place int) int {
			if place == 0 {
				return 0
			}
			return 1 + (place-1+len(rounds)-round)%len(rounds)
		}
		for place := range places / 2 {
			if sides := pairOf(at(place), at(places-1-place)); sides[1] < entrants {
				rounds[round] = append(rounds[round], meet(round, sides[0], sides[1]))
			}
		}
	}
	return rounds
}

// Standing is an entrant's line in a round robin's table.
type Standing struct {
	Entrant   int
	Won, Lost int
	// AmongLevel counts the wins over those who have won as many matches.
	AmongLevel   int
	For, Against int
}

// Difference is the points scored less those conceded.
func (s Standing) Difference() int { return s.For - s.Against }

// Standings ranks the entrants by matches won, then by wins among those who are level on that, then
// by points difference, then by seed.
func (t *Tournament) Standings() []Standing {
	standings := make([]Standing, len(t.Entrants))
	for i := range standings {
		standings[i].Entrant = i
	}
	decided := slices.DeleteFunc(t.Matches(), func(m Match) bool { return m.Result == nil })
	for _, m := range decided {
		winner, loser := &standings[m.Result.Winner], &standings[m.Result.Loser]
		winner.Won++
		winner.For += t.Terms.Length
		winner.Against += m.Result.LoserPoints
		loser.Lost++
		loser.For += m.Result.LoserPoints
		loser.Against += t.Terms.Length
	}
	for _, m := range decided {
		if winner := &standings[m.Result.Winner]; winner.Won == standings[m.Result.Loser].Won {
			winner.AmongLevel++
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		return cmp.Or(b.Won-a.Won, b.AmongLevel-a.AmongLevel, b.Difference()-a.Difference())
	})
	return standings
}
