package tournament

import "slices"

// knockout fills a bracket of the next power of two. The top seeds get the byes, all in the first
// round, and the two best can meet only in the final.
func knockout(entrants int, meet func(round, a, b int) Match) [][]Match {
	var first []Match
	for seeds := range slices.Chunk(bracketOrder(entrants), 2) {
		if seeds[1] < entrants {
			first = append(first, meet(0, seeds[0], seeds[1]))
		} else {
			first = append(first, Match{Sides: [2]int{seeds[0], Nobody}, Bye: true})
		}
	}
	rounds := [][]Match{first}
	for last := first; len(last) > 1; last = rounds[len(rounds)-1] {
		var next []Match
		for feeders := range slices.Chunk(last, 2) {
			next = append(next, meet(len(rounds), feeders[0].Winner(), feeders[1].Winner()))
		}
		rounds = append(rounds, next)
	}
	return rounds
}

// bracketOrder lists the seeds from the top of a bracket to its foot, as in 0 3 1 2.
func bracketOrder(entrants int) []int {
	order := []int{0, 1}
	for len(order) < entrants {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	return order
}
