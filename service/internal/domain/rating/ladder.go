package rating

import "time"

// What a rating needs to be on a ladder, and what is rated at all.
const (
	// SettledDeviation is the one that a listed rating is under.
	SettledDeviation = 110
	// LeastOpponents counts people and levels of bot.
	LeastOpponents = 3
	// ResultsADay is how many results between the same two people are rated.
	ResultsADay = 3
	// Recent is how many of the last results must bear a rating out.
	Recent = 100

	// Without any one person, those results must give a rating at most so much lower, and no less certain than this.
	mostLift, mostDeviation = 100, 160
)

// Settled reports whether a rating is certain enough for a ladder.
func (r Rating) Settled() bool { return r.Deviation < SettledDeviation }

// Played is a result in a player's history.
type Played struct {
	Result
	At time.Time
	// Person tells one opponent from another. It is empty for a bot, and for one who is Former.
	Person string
	// Former marks an opponent who has deleted their data, and may be any Person come again.
	Former bool
}

// BorneOut reports whether a player's recent results, the oldest first, support their rating whichever
// one person is left out. So a second account that loses on purpose lifts nobody far up a ladder.
func (r Rating) BorneOut(recent []Played) bool {
	met := map[string]int{}
	for _, p := range recent {
		met[p.Person]++
	}
	delete(met, "")
	if !r.follows(without(recent, "")) {
		return false
	}
	for person, results := range met {
		if results > 1 && !r.follows(without(recent, person)) {
			return false
		}
	}
	return true
}

func (r Rating) follows(from Rating) bool {
	return from.Deviation < mostDeviation && r.Value-from.Value <= mostLift
}

// without is the rating that a newcomer would have from the results against all but one person.
func without(recent []Played, person string) Rating {
	r, last := Newcomer(), time.Time{}
	for _, p := range recent {
		if !p.Former && (person == "" || p.Person != person) {
			r, last = r.Rested(p.At.Sub(last)).After(p.Result), p.At
		}
	}
	return r
}

// OneSided reports whether a pair's record looks arranged, for ratings and scoreboards alike.
func OneSided(wins, losses int) bool { return wins >= 8 && wins > 9*losses }
