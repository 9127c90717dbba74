package tournament

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

// RoundName is as in "Round 2" or "Semi-final".
func (t *Tournament) RoundName(round int) string {
	last := []string{"Final", "Semi-final", "Quarter-final"}
	if toGo := bits.Len(uint(len(t.Entrants)-1)) - 1 - round; t.Format == Knockout && toGo < len(last) {
		return last[toGo]
	}
	return fmt.Sprint("Round ", round+1)
}

// CurrentRound is the first with a match to play, or else the last.
func (t *Tournament) CurrentRound() int {
	rounds := t.Rounds()
	if i := slices.IndexFunc(rounds, func(round []Match) bool { return slices.ContainsFunc(round, Match.Due) }); i >= 0 {
		return i
	}
	return len(rounds) - 1
}

// Fixture is what a table needs to know of a match.
func (t *Tournament) Fixture(m Match) table.Fixture {
	return table.Fixture{Tournament: t.ID, Title: fmt.Sprintf("%s (%s)", t.Name, t.RoundName(m.Round))}
}

// Progress says how far the tournament has come, as in "3 of 7 matches decided".
func (t *Tournament) Progress() string {
	switch t.Status() {
	case Open:
		return fmt.Sprintf("Open for entries: %d so far", len(t.Entrants))
	case Finished:
		return fmt.Sprint("Won by ", t.Entrants[t.Champion()])
	case Cancelled:
		return "Cancelled"
	}
	decided, all := 0, 0
	for _, m := range t.Matches() {
		if !m.Bye {
			all++
		}
		if m.Result != nil {
			decided++
		}
	}
	return fmt.Sprintf("%d of %d matches decided", decided, all)
}

// Outlook tells an entrant, or Nobody, what is next for them.
func (t *Tournament) Outlook(me int) string {
	const named = 3
	var opponents []string
	for _, m := range t.DueFor(me) {
		opponents = append(opponents, t.Entrants[m.Opponent(me)].String())
	}
	switch {
	case me == Nobody:
		return "You are not entered."
	case !t.Started:
		return "You are entered."
	case len(opponents) > named:
		return fmt.Sprintf("You are to play %s and %d more.", strings.Join(opponents[:named], ", "), len(opponents)-named)
	case len(opponents) > 0:
		return fmt.Sprintf("You are to play %s.", strings.Join(opponents, ", "))
	case t.StillIn(me):
		return "Your next opponent is not known yet."
	case t.Champion() == me:
		return "You have won it!"
	}
	return "You have no more matches."
}

// Line tells of a paired match, as in "Ada v. Bo" or "Ada beat Bo 5-3".
func (t *Tournament) Line(m Match) string {
	r := m.Result
	switch {
	case r == nil:
		return fmt.Sprintf("%s v. %s", t.Entrants[m.Sides[0]], t.Entrants[m.Sides[1]])
	case r.Unplayed():
		return fmt.Sprintf("%s beat %s by walkover", t.Entrants[r.Winner], t.Entrants[r.Loser])
	}
	return fmt.Sprintf("%s beat %s %d-%d", t.Entrants[r.Winner], t.Entrants[r.Loser], t.Terms.Length, r.LoserPoints)
}

// Poster is the tournament in a heading of three lines, and at most so many more.
func (t *Tournament) Poster(most int) (heading [3]string, lines []string) {
	heading = [3]string{"TOURNAMENT", t.Name, "Player - Matches won"}
	if t.Format == Knockout {
		round := t.CurrentRound()
		heading[2] = t.RoundName(round)
		var decided []string
		for _, m := range t.Matches() {
			if m.Due() {
				lines = append(lines, t.Line(m))
			} else if m.Round == round && m.Result != nil {
				decided = append(decided, t.Line(m))
			}
		}
		lines = append(lines, decided...)
	} else {
		for _, s := range t.Standings() {
			lines = append(lines, fmt.Sprintf("%s - %d", t.Entrants[s.Entrant], s.Won))
		}
	}
	if t.Status() == Finished {
		heading[2] = t.Progress()
	}
	if len(lines) > most {
		lines = append(lines[:most-1], fmt.Sprintf("and %d more", len(lines)-most+1))
	}
	return heading, lines
}
