package tournament

import (
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

// How tells the way in which a match was decided.
type How string

const (
	Played    How = ""
	Abandoned How = "abandoned"
	Walkover  How = "walkover"
	// Entered is a score that the owner gave.
	Entered How = "entered"
	// Withdrawn is a walkover that follows from a withdrawal. It is never stored.
	Withdrawn How = "withdrawn"
)

// Result is a decided match. Its winner counts as having scored the match length exactly.
type Result struct {
	Winner      int `json:"w"`
	Loser       int `json:"l"`
	LoserPoints int `json:"p,omitzero"`
	How         How `json:"how,omitzero"`
}

func (r Result) pair() pair { return pairOf(r.Winner, r.Loser) }

// Unplayed reports whether the match went by walkover.
func (r Result) Unplayed() bool { return r.How == Walkover || r.How == Withdrawn }

// ErrNotPaired refuses a result for two who have no match in the draw.
var ErrNotPaired = refusal.New("tournament.not-paired")

// Decide gives a match its result, in place of any that it had. In a knockout the later matches of
// whoever no longer goes through are set aside. Their results count again only if the same two
// come to be paired again.
func (t *Tournament) Decide(r Result) error {
	if r.LoserPoints < 0 || r.LoserPoints >= t.Terms.Length {
		return refusal.New("tournament.bad-points", "most", t.Terms.Length-1)
	}
	err := t.Reopen(r.Winner, r.Loser)
	if err == nil {
		t.Results = append(t.Results, r)
	}
	return err
}

// Reopen makes a match unplayed. If it is at a table now, what happens there no longer counts.
func (t *Tournament) Reopen(a, b int) error {
	if err := t.expect(Running, Finished); err != nil {
		return err
	}
	if _, paired := t.Between(a, b); !paired {
		return ErrNotPaired
	}
	t.Results = slices.DeleteFunc(t.Results, func(r Result) bool { return r.pair() == pairOf(a, b) })
	t.Sittings = slices.DeleteFunc(t.Sittings, func(s Sitting) bool { return s.pair() == pairOf(a, b) })
	return nil
}

// Sitting is a match that has begun at a table. No other play between the two counts.
type Sitting struct {
	// Seats has the entrant in each.
	Seats   [2]int `json:"seats"`
	MatchID string `json:"match"`
	// PageID is the table's.
	PageID string `json:"page"`
	Score  [2]int `json:"score,omitzero"`
	// Lapsed marks one whose table has moved on or fallen silent, so that the match can begin anew.
	// Until it does, a result from there would still count.
	Lapsed bool `json:"-"`
}

func (s Sitting) pair() pair { return pairOf(s.Seats[0], s.Seats[1]) }

// SittingOf finds where a match is being played, if it is.
func (t *Tournament) SittingOf(m Match) (Sitting, bool) {
	i := slices.IndexFunc(t.Sittings, func(s Sitting) bool { return s.pair() == pairOf(m.Sides[0], m.Sides[1]) })
	if i < 0 || t.Sittings[i].Lapsed || !m.Due() || t.Cancelled {
		return Sitting{}, false
	}
	return t.Sittings[i], true
}

// MaySit is nil if two entrants could begin their match now, or else the reason why not.
func (t *Tournament) MaySit(a, b int) error {
	if err := t.expect(Running); err != nil {
		return err
	}
	m, paired := t.Between(a, b)
	if !paired || !m.Due() {
		return refusal.New("tournament.not-due", "name", t.Name)
	}
	if _, taken := t.SittingOf(m); taken {
		return refusal.New("tournament.played-elsewhere", "name", t.Name)
	}
	return nil
}

// Sit notes that a match has begun.
func (t *Tournament) Sit(s Sitting) error {
	err := t.MaySit(s.Seats[0], s.Seats[1])
	if err == nil {
		t.Sittings = append(slices.DeleteFunc(t.Sittings, func(old Sitting) bool { return old.pair() == s.pair() }), s)
	}
	return err
}

// Hear takes the end of a game at a table. Only a sitting's counts, and only while its match is due.
func (t *Tournament) Hear(o table.Outcome) {
	i := slices.IndexFunc(t.Sittings, func(s Sitting) bool { return s.MatchID == o.MatchID })
	if i < 0 {
		return
	}
	t.Sittings[i].Score = o.Game.MatchAfter().Score
	sitting, winner := t.Sittings[i], o.MatchWinner()
	if winner == engine.Nobody {
		return
	}
	t.Sittings = slices.Delete(t.Sittings, i, i+1)
	result := Result{Winner: sitting.Seats[winner], Loser: sitting.Seats[winner.Other()], LoserPoints: sitting.Score[winner.Other()]}
	if o.Leaver != engine.Nobody {
		result.How = Abandoned
	}
	if t.MaySit(result.Winner, result.Loser) == nil {
		t.Results = append(t.Results, result)
	}
}
