package leagues

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/rating"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// What makes a pair's games look arranged, besides a record that would for ratings too.
const (
	examined     = 5000 // of the scoreboard's latest numbers
	quickGames   = 3    // that are also half of their games, and came within quickGap of the one before
	quickGap     = 2 * time.Minute
	highStakes   = 32 // points in one game
	mostArranged = 10
)

// ArrangedPair is two avatars whose games of this season look arranged.
type ArrangedPair struct {
	Sides   [2]Side // who gained more comes first
	Reasons []text.Message
}

// Side is one player's share of a pair's games.
type Side struct {
	Name   string
	Player int64 // 0 if they won none
	Wins   int
	Points int64
}

// ArrangedPairs gives the pairs that gained most. It is a hint: nothing is voided for it.
func (s *Scoreboard) ArrangedPairs() ([]ArrangedPair, error) {
	wins, err := s.tx.WinsOn(s.id, s.row.Sheet, s.row.Counter-examined)
	if err != nil {
		return nil, err
	}
	games := map[[2]string][]store.Win{}
	for _, win := range wins {
		if pair := [2]string{min(win.Winner, win.Loser), max(win.Winner, win.Loser)}; win.Loser != botLoser {
			games[pair] = append(games[pair], win)
		}
	}
	var pairs []ArrangedPair
	for avatars, wins := range games {
		pair := examine(avatars, wins)
		if len(pair.Reasons) == 0 {
			continue
		}
		for i, side := range pair.Sides {
			if pair.Sides[i].Name, err = s.shownName(avatars[i], cmp.Or(side.Name, text.New("name.unknown").String())); err != nil {
				return nil, err
			}
		}
		slices.SortStableFunc(pair.Sides[:], func(a, b Side) int { return cmp.Compare(b.Points, a.Points) })
		pairs = append(pairs, pair)
	}
	slices.SortFunc(pairs, func(a, b ArrangedPair) int {
		return cmp.Or(cmp.Compare(b.Sides[0].Points, a.Sides[0].Points), cmp.Compare(a.Sides[0].Player, b.Sides[0].Player), strings.Compare(a.Sides[1].Name, b.Sides[1].Name))
	})
	return pairs[:min(len(pairs), mostArranged)], nil
}

func examine(avatars [2]string, wins []store.Win) (pair ArrangedPair) {
	var quick int
	var highest int64
	for i, win := range wins {
		winner, loser := &pair.Sides[0], &pair.Sides[1]
		if win.Winner != avatars[0] {
			winner, loser = loser, winner
		}
		*winner = Side{win.WinnerName, win.Player, winner.Wins + 1, winner.Points + win.Points}
		loser.Name, highest = cmp.Or(win.LoserName, loser.Name), max(highest, win.Points)
		if i > 0 && win.Stamp.Time().Sub(wins[i-1].Stamp.Time()) <= quickGap {
			quick++
		}
	}
	if won := max(pair.Sides[0].Wins, pair.Sides[1].Wins); rating.OneSided(won, len(wins)-won) {
		pair.Reasons = append(pair.Reasons, text.New("arranged.one-sided", "won", won, "games", len(wins)))
	}
	if quick >= quickGames && 2*quick >= len(wins) {
		pair.Reasons = append(pair.Reasons, text.New("arranged.quick", "games", quick, "minutes", int(quickGap.Minutes())))
	}
	if highest >= highStakes {
		pair.Reasons = append(pair.Reasons, text.New("arranged.high", "points", highest))
	}
	return pair
}
