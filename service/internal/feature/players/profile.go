package players

import (
	"context"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/rating"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const longestHistory = 200

// Profile is how a player stands at their venue.
type Profile struct {
	VenueName string
	Hidden    bool
	// Voided marks one whose results the owner has voided, and whose games are not rated.
	Voided    bool
	Standings []Standing
	Ladders   []Ladder
}

// Standing is a player's in a variant that they have a rating in.
type Standing struct {
	Variant engine.Variant
	// History has their last ratings, the oldest first.
	History []Rating
	// Now is the latest one as time has left it.
	Now rating.Rating
	// OpponentsMissing is how many more the ladder asks for. BorneOut is its last condition.
	OpponentsMissing int
	BorneOut         bool
}

// Profile reads a player's.
func (ps *Players) Profile(ctx context.Context, p Player) (profile Profile, err error) {
	err = ps.db.Read(ctx, func(tx *store.Tx) error {
		if profile.VenueName, err = tx.VenueName(p.VenueID); err != nil {
			return err
		}
		if profile.Hidden, err = tx.Hidden(p.VenueID, p.Avatar); err != nil {
			return err
		}
		if profile.Voided, err = tx.Voided(p.VenueID, p.Avatar); err != nil {
			return err
		}
		if profile.Standings, err = ps.standings(tx, p); err != nil {
			return err
		}
		profile.Ladders, err = ladders(tx, p.VenueID, p.Avatar, ps.now())
		return err
	})
	return profile, err
}

func (ps *Players) standings(tx *store.Tx, p Player) (standings []Standing, err error) {
	for _, variant := range engine.Variants() {
		history, err := tx.RatingHistory(p.VenueID, p.Avatar, variant.String(), longestHistory)
		if err != nil {
			return nil, err
		}
		if len(history) == 0 {
			continue
		}
		s := Standing{Variant: variant, Now: estimate(history[0], ps.now()), BorneOut: history[0].BorneOut}
		if s.OpponentsMissing, err = opponentsMissing(tx, history[0]); err != nil {
			return nil, err
		}
		for _, r := range slices.Backward(history) {
			s.History = append(s.History, ratingOf(r))
		}
		standings = append(standings, s)
	}
	return standings, nil
}
