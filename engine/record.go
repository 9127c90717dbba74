package engine

import "fmt"

// Record is a game as it was played, finished or not.
type Record struct {
	Start   Game
	Actions []Action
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
	return g, nil
}

// MatchRecord is the games of one match, or a run of single games.
type MatchRecord struct {
	Players [2]string
	Games   []Record
}
