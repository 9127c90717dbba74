package gamepages

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

type gamePage struct {
	game
	Terms, Outcome string
	Ended          time.Time
	// Bottom is the seat at the near side.
	Bottom engine.Seat
	// Ratings are those that this game left its players with, where it changed them.
	Ratings [2]store.Rating
	// Games lists a match's.
	Games      []matchGame
	Dice       fairdice.Proof
	DiceFailed error
}

type matchGame struct {
	ID string
	// Score is that after the game.
	Score [2]int
}

func (p pages) page(c echo.Context, g game) error {
	page := gamePage{
		game: g, Terms: wording.Terms(table.Terms{Variant: g.Variant(), Length: g.Start.Match().Length}).String(), Outcome: g.outcome(),
		Ended: time.Unix(g.Stored.EndedAt, 0).UTC(), Bottom: g.bottom(c.QueryParam("seat")), Dice: g.Proof(),
	}
	page.DiceFailed = page.Dice.Check()
	var score [2]int
	for _, stored := range g.match {
		if stored.Points > 0 {
			score[stored.Winner] += stored.Points
		}
		page.Games = append(page.Games, matchGame{stored.ID, score})
	}
	err := p.db.Read(c.Request().Context(), func(tx *store.Tx) (err error) {
		for seat, seated := range g.Stored.Players() {
			if g.hidden[seat] {
				continue
			}
			if page.Ratings[seat], err = tx.RatingAfter(g.Stored.ID, seated.Avatar); err != nil && !errors.Is(err, store.ErrNotFound) {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return p.site.Render(c, http.StatusOK, "game", page)
}

// bottom is the seat that the link names, or else the reader's, or else a person's before a bot's.
func (g game) bottom(asked string) engine.Seat {
	first, second := g.Stored.First, g.Stored.Second
	readers := second.Avatar != "" && second.Avatar == g.Reader.Avatar && second.Avatar != first.Avatar
	if asked == "2" || asked != "1" && (readers || first.Level != "" && second.Level == "") {
		return engine.Second
	}
	return engine.First
}

// outcome says how the game ended, and its match with it.
func (g game) outcome() string {
	result, over := g.Last().Result()
	leaver := engine.Seat(g.Stored.Leaver)
	if !over {
		return g.Names[leaver] + " left before the end."
	}
	winner, loser, points := g.Names[result.Winner], g.Names[result.Winner.Other()], wording.Points(result.Points).String()
	var text string
	switch {
	case leaver != engine.Nobody:
		text = fmt.Sprintf("%s left, and %s won %s by forfeit", loser, winner, points)
	case result.Ending == engine.Dropped:
		text = fmt.Sprintf("%s dropped a double, and %s won %s", loser, winner, points)
	case result.Ending == engine.Resigned:
		text = fmt.Sprintf("%s resigned, and %s won %s", loser, winner, points)
	case result.Win > engine.SingleWin:
		text = fmt.Sprintf("%s won a %s for %s", winner, wording.Win(g.Variant(), result.Win).String(), points)
	default:
		text = fmt.Sprintf("%s won %s", winner, points)
	}
	if match := g.Last().MatchAfter(); match.Winner() != engine.Nobody {
		text += fmt.Sprintf(", and with that the match, %d–%d", match.Score[result.Winner], match.Score[result.Winner.Other()])
	}
	return text + "."
}
