package players

import (
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/rating"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Rate rates a single game or a whole match, once the game itself is stored.
func Rate(tx *store.Tx, venue int64, o table.Outcome) error {
	winner := o.MatchWinner()
	if winner == engine.Nobody || !table.Rated(o.Players) {
		return nil
	}
	var stored [2]store.Rating
	var before [2]rating.Rating
	for seat, p := range o.Players {
		var fixed bool
		if before[seat], fixed = rating.OfBot(p.Level); fixed {
			continue
		}
		var err error
		if stored[seat], err = tx.Rating(venue, p.ID, o.Terms.Variant.String()); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		before[seat] = estimate(stored[seat], o.Ended)
	}
	gameID, err := lastGame(tx, o)
	if err != nil {
		return err
	}
	for seat, p := range o.Players {
		if !p.IsAvatar() {
			continue
		}
		won := engine.Seat(seat) == winner
		after := before[seat].After(rating.Result{Opponent: before[1-seat], Won: won})
		r := stored[seat]
		r.Results, r.GameID, r.RatedAt = r.Results+1, gameID, o.Ended.Unix()
		r.Rating, r.Gain, r.Deviation, r.Volatility = after.Value, after.Value-before[seat].Value, after.Deviation, after.Volatility
		if won {
			r.Wins++
		}
		if err := tx.MeetPlayer(store.Player{VenueID: venue, Avatar: p.ID, Name: p.Name}); err != nil {
			return err
		}
		if err := tx.AddRating(r); err != nil {
			return err
		}
	}
	return nil
}

// estimate is a player's latest rating as it stands at a later time.
func estimate(r store.Rating, now time.Time) rating.Rating {
	if r.Results == 0 {
		return rating.Newcomer()
	}
	return rating.Rating{Value: r.Rating, Deviation: r.Deviation, Volatility: r.Volatility}.Rested(now.Sub(time.Unix(r.RatedAt, 0)))
}

// lastGame is the outcome's own game or, for a match left between two, the one before.
func lastGame(tx *store.Tx, o table.Outcome) (string, error) {
	if o.GameID != "" {
		return o.GameID, nil
	}
	games, err := tx.GamesOfMatch(o.MatchID)
	if len(games) == 0 {
		return "", err
	}
	return games[len(games)-1].ID, err
}
