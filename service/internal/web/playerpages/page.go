package playerpages

import (
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/reviews"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	gamesOnAPage   = 20
	resultsCharted = 200
)

type playerPage struct {
	store.Player
	Venue     string
	Hidden    bool
	Standings []standing
	Ladders   []ladder
	Needed    int
	Games     []gameLine
	// Form sums up the reviews of the games listed.
	Form bot.Tally
	// Skipped is how many newer games there are, and Older where the next page begins, if there is one.
	Skipped, Older int
}

// standing is the player's rating in one variant.
type standing struct {
	Label  string
	Latest store.Rating
	Margin float64
	Chart  chart
}

// gameLine is one game from the player's side.
type gameLine struct {
	ID, Opponent string
	Variant      string // empty for backgammon
	Ended        time.Time
	Match        engine.Match
	Result       string
	Won, Lost    bool
	Tally        bot.Tally
	Rating       store.Rating
}

func (p pages) page(c echo.Context, me store.Player) error {
	skip, _ := strconv.Atoi(c.QueryParam("skip")) // anything else is the first page
	page := playerPage{Player: me, Needed: resultsToBeListed, Skipped: max(skip, 0)}
	err := p.read(c, func(tx *store.Tx) (err error) {
		if page.Venue, err = tx.VenueName(me.VenueID); err != nil {
			return err
		}
		if page.Hidden, err = tx.Hidden(me.VenueID, me.Avatar); err != nil {
			return err
		}
		if page.Ladders, err = ladders(tx, me.VenueID, me.Avatar); err != nil {
			return err
		}
		if err := page.readStandings(tx, p.now()); err != nil {
			return err
		}
		return page.readGames(tx)
	})
	if err != nil {
		return err
	}
	return p.site.Render(c, http.StatusOK, "player", page)
}

func (page *playerPage) readStandings(tx *store.Tx, now time.Time) error {
	for _, variant := range engine.Variants() {
		history, err := tx.RatingHistory(page.VenueID, page.Avatar, variant.String(), resultsCharted)
		if err != nil {
			return err
		}
		if len(history) == 0 {
			continue
		}
		latest := history[0]
		slices.Reverse(history)
		margin := 2 * players.Estimate(latest, now).Deviation
		page.Standings = append(page.Standings, standing{wording.Variant(variant).String(), latest, margin, chartOf(history)})
	}
	return nil
}

func (page *playerPage) readGames(tx *store.Tx) error {
	games, err := tx.GamesOf(page.VenueID, page.Avatar, page.Skipped, gamesOnAPage+1)
	if err != nil {
		return err
	}
	if len(games) > gamesOnAPage {
		games, page.Older = games[:gamesOnAPage], page.Skipped+gamesOnAPage
	}
	for _, game := range games {
		line, err := lineOf(tx, game, page.Avatar)
		if err != nil {
			return err
		}
		page.Games, page.Form = append(page.Games, line), page.Form.Plus(line.Tally)
	}
	return nil
}

func lineOf(tx *store.Tx, game store.Game, avatar string) (gameLine, error) {
	seat := engine.First
	if game.First.Avatar != avatar {
		seat = engine.Second
	}
	var start engine.Game
	if err := start.UnmarshalText([]byte(game.Start)); err != nil {
		return gameLine{}, err
	}
	names, err := players.Names(tx, game, avatar)
	if err != nil {
		return gameLine{}, err
	}
	tallies, err := reviews.Tallies(tx, game.ID)
	if err != nil {
		return gameLine{}, err
	}
	line := gameLine{
		ID: game.ID, Opponent: names[seat.Other()],
		Ended: time.Unix(game.EndedAt, 0).UTC(), Match: start.Match(), Tally: tallies[seat],
	}
	if variant := start.Position().Variant(); variant != engine.Backgammon {
		line.Variant = wording.Variant(variant).String()
	}
	line.Match.Score = [2]int{line.Match.Score[seat], line.Match.Score[seat.Other()]}
	switch {
	case game.First.Avatar == game.Second.Avatar:
		line.Opponent, line.Result, line.Tally = "Yourself", "Practice", tallies[0].Plus(tallies[1])
	case game.Leaver == int(seat):
		line.Result, line.Lost = "You left", true
	case game.Leaver == int(seat.Other()):
		line.Result, line.Won = "They left", true
	case game.Winner == int(seat):
		line.Result, line.Won = "Won "+strconv.Itoa(game.Points), true
	default:
		line.Result, line.Lost = "Lost "+strconv.Itoa(game.Points), true
	}
	if line.Rating, err = tx.RatingAfter(game.ID, avatar); errors.Is(err, store.ErrNotFound) {
		err = nil // an unrated game
	}
	return line, err
}
