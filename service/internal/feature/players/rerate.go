package players

import (
	"errors"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// revision is what becomes of a venue's ratings when one player's results are voided or count again.
type revision struct {
	// results is how many of theirs that is.
	results int
	ratings []*store.Rating
	// latest has each rating that is touched as it ends up. It is zero if no result is left.
	latest map[ladderPlace]store.Rating
}

// ladderPlace is one player in one variant.
type ladderPlace struct{ avatar, variant string }

// revise adds to the voids of a player's results, and works out again every later result that
// depends on them, down to their opponents' opponents. It stores nothing.
func revise(tx *store.Tx, venue int64, player string, voids int) (revision, error) {
	rev := revision{latest: map[ladderPlace]store.Rating{}}
	since, err := tx.RatingsSinceFirst(venue, player)
	if err != nil {
		return rev, err
	}
	for _, sides := range byResult(since) {
		first := *sides[0]
		theirs := first.Avatar == player || first.Opponent == player
		if !theirs && !rev.touches(first.Avatar, first.Variant) && !rev.touches(first.Opponent, first.Variant) {
			continue
		}
		if theirs && min(first.Voids, first.Voids+voids) == 0 {
			rev.results++
		}
		before, err := rev.before(tx, first)
		if err != nil {
			return rev, err
		}
		for _, r := range sides {
			if r.Latest = false; theirs {
				r.Voids += voids
			}
			if r.Voids == 0 {
				workOut(r, before)
				rev.latest[ladderPlace{r.Avatar, r.Variant}] = *r
			}
		}
		rev.ratings = append(rev.ratings, sides...)
	}
	return rev, nil
}

func (rev *revision) touches(avatar, variant string) bool {
	_, touched := rev.latest[ladderPlace{avatar, variant}]
	return touched
}

// before has the ratings that a result's people begin from. From then on, all of theirs are revised.
func (rev *revision) before(tx *store.Tx, r store.Rating) (map[string]store.Rating, error) {
	before := map[string]store.Rating{}
	for _, avatar := range []string{r.Avatar, played(r).Person} {
		if avatar == "" {
			continue
		}
		place := ladderPlace{avatar, r.Variant}
		if !rev.touches(avatar, r.Variant) {
			stored, err := tx.RatingBefore(r.VenueID, avatar, r.Variant, r.ID)
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return nil, err
			}
			if stored.Latest { // void results that follow it may be about to count
				stored.Latest = false
				rev.ratings = append(rev.ratings, &stored)
			}
			rev.latest[place] = stored
		}
		before[avatar] = rev.latest[place]
	}
	return before, nil
}

// byResult puts the two ratings of a result between known players together.
func byResult(ratings []store.Rating) (results [][]*store.Rating) {
	type result struct {
		gameID, avatar string
		at             int64
	}
	awaited := map[result]int{}
	for i := range ratings {
		r := &ratings[i]
		if place, second := awaited[result{r.GameID, r.Avatar, r.RatedAt}]; second {
			results[place] = append(results[place], r)
			continue
		}
		awaited[result{r.GameID, r.Opponent, r.RatedAt}] = len(results)
		results = append(results, []*store.Rating{r})
	}
	return results
}

func (rev revision) save(tx *store.Tx) error {
	for _, r := range rev.ratings {
		if err := tx.ReviseRating(*r); err != nil {
			return err
		}
	}
	for _, r := range rev.latest {
		if r.Results == 0 {
			continue
		}
		if err := makeLatest(tx, r); err != nil {
			return err
		}
	}
	return nil
}
