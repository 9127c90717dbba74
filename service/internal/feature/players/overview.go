package players

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/rating"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// WatchedDays is how far back the owner's page looks for pairs and for former players.
const WatchedDays = 90

// Overview is a venue's ratings as its owner sees them.
type Overview struct {
	// Players has every rating, listed or not, the highest first.
	Players []RatedPlayer
	// Arranged has the pairs whose results look so, the most wins first.
	Arranged []Pair
	// Former has those who won a result and then deleted their data, the latest first.
	Former   []FormerPlayer
	Voidings []Voiding
}

// RatedPlayer is a player in one variant.
type RatedPlayer struct {
	Named
	Variant engine.Variant
	Rating  Rating
	Listed  bool
}

// Pair is one player's record against another, or against all former players together.
type Pair struct {
	Winner Named
	// Loser is zero for former players.
	Loser        Named
	Wins, Losses int
}

// FormerPlayer is known only by the results that others had against them.
type FormerPlayer struct {
	Named
	Wins, Results int
	Last          time.Time
}

// Voiding is one entry in the log. An owner is unnamed if the venue has never met them as a player.
type Voiding struct {
	ID               int64
	Name             string
	Results          int
	Made, Lifted     time.Time
	MadeBy, LiftedBy string
	Undone           bool
}

// Overview reads it. Its Players are those whose names hold the words sought, if any are.
func (ps *Players) Overview(ctx context.Context, o Owner, sought string) (view Overview, err error) {
	venue, now := o.Venue.ID, ps.now()
	err = ps.db.Read(ctx, func(tx *store.Tx) error {
		rated, err := tx.Rated(venue)
		if err != nil {
			return err
		}
		named := map[string]Named{}
		for _, r := range rated {
			p := RatedPlayer{Named{handleOf(r.Rating), shownName(r)}, variantOf(r.Rating), ratingOf(r.Rating), listed(r, now)}
			if named[r.Rating.Avatar] = p.Named; strings.Contains(scoreboard.FoldName(p.Name), scoreboard.FoldName(sought)) {
				view.Players = append(view.Players, p)
			}
		}
		rivalries, err := tx.Rivalries(venue, now.AddDate(0, 0, -WatchedDays))
		if err != nil {
			return err
		}
		view.Arranged, view.Former = arranged(rivalries, named), formerWinners(rivalries)
		view.Voidings, err = voidings(tx, venue)
		return err
	})
	return view, err
}

func arranged(rivalries []store.Rivalry, named map[string]Named) (pairs []Pair) {
	places := map[[2]Named]int{}
	for _, r := range rivalries {
		two := [2]Named{named[r.Avatar], named[r.Opponent]}
		if two[1] == (Named{}) && !isFormer(r.Opponent) {
			continue // only thrown games were lost to them, so they have no rating
		}
		if _, met := places[two]; !met {
			places[two], pairs = len(pairs), append(pairs, Pair{Winner: two[0], Loser: two[1]})
		}
		pairs[places[two]].Wins += r.Wins
		pairs[places[two]].Losses += r.Results - r.Wins
	}
	pairs = slices.DeleteFunc(pairs, func(p Pair) bool { return !rating.OneSided(p.Wins, p.Losses) })
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Wins, a.Wins) })
	return pairs
}

func formerWinners(rivalries []store.Rivalry) (former []FormerPlayer) {
	places := map[string]int{}
	for _, r := range rivalries {
		if !isFormer(r.Opponent) {
			continue
		}
		if _, met := places[r.Opponent]; !met {
			places[r.Opponent] = len(former)
			former = append(former, FormerPlayer{Named: Named{r.Opponent, people.Former.String()}, Last: time.Unix(r.LastAt, 0).UTC()})
		}
		former[places[r.Opponent]].Wins += r.Results - r.Wins
		former[places[r.Opponent]].Results += r.Results
	}
	return slices.DeleteFunc(former, func(p FormerPlayer) bool { return p.Wins == 0 })
}

func voidings(tx *store.Tx, venue int64) ([]Voiding, error) {
	stored, err := tx.Voidings(venue)
	if err != nil {
		return nil, err
	}
	log := make([]Voiding, len(stored))
	for i, v := range stored {
		entry := &log[i]
		*entry = Voiding{ID: v.ID, Results: v.Results, Made: time.Unix(v.MadeAt, 0).UTC(), Undone: v.Undone}
		if v.LiftedAt != 0 {
			entry.Lifted = time.Unix(v.LiftedAt, 0).UTC()
		}
		for name, player := range map[*string]string{&entry.Name: v.Player, &entry.MadeBy: v.MadeBy, &entry.LiftedBy: v.LiftedBy} {
			if *name, err = nameOf(tx, venue, player); err != nil {
				return nil, err
			}
		}
	}
	return log, nil
}
