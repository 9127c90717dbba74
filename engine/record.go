package engine

import "fmt"

// Record is a game as it was played, finished or not.
type Record struct {
	Start   Game
	Actions []Action
	// Points, if not 0, is what the winner was given where the rules give something else, as when
	// a site forfeits a whole match.
	Points int
}

// End is the game after its last action.
func (r Record) End() (Game, error) {
	g := r.Start
	for i, a := range r.Actions {
		var err error
		if g, err = g.Do(a); err != nil {
			return g, fmt.Errorf("action %d: %w", i+1, err)
		}
	}
	return g.scored(r.Points), nil
}

// MatchRecord is the games of one match, or a run of single games.
type MatchRecord struct {
	Players [2]string
	Games   []Record
}
