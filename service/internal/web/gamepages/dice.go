package gamepages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// unusual is the chance under which the page says that the dice have strayed far.
const unusual = 0.001

type link struct {
	To    string
	Label text.Message
}

type dicePage struct {
	Venue string
	Back  link
	Games int
	Sides []diceSide
	// Top is the share of rolls, in percent, at the top of the charts.
	Top float64
}

// diceSide is the dice of all bots, or of all people.
type diceSide struct {
	fairdice.Tally
	Name            text.Message
	Doubles, Pips   float64
	Faces           []bar
	Chi, Chance     float64
	Enough, Unusual bool
}

// bar is how often one face came up, in percent.
type bar struct {
	Face  int
	Share float64
}

// gameDice is reached by a game's link, which is shared freely, so it must not give away the venue's.
func (p pages) gameDice(c echo.Context, g game) error {
	return p.dice(c, g.Venue, link{paths.Game(g.ID), text.New("dice-page.back-to-game")})
}

func (p pages) venueDice(c echo.Context) error {
	venue, err := p.venues.ByPage(c.Request().Context(), c.Param("id"))
	if err != nil {
		return err
	}
	return p.dice(c, venue.ID, link{paths.Venue(venue.PageID), text.New("dice-page.back-to-venue")})
}

func (p pages) dice(c echo.Context, venue int64, back link) error {
	name, dice, err := p.reviews.VenueDice(c.Request().Context(), venue)
	if err != nil {
		return err
	}
	page := dicePage{Venue: name, Back: back, Games: dice.Games, Top: 25, Sides: []diceSide{
		sideOf(text.New("dice-page.bots"), dice.Bots), sideOf(text.New("dice-page.people"), dice.People),
	}}
	for _, side := range page.Sides {
		for _, face := range side.Faces {
			page.Top = max(page.Top, face.Share)
		}
	}
	return p.site.Render(c, http.StatusOK, "dice", page)
}

func sideOf(name text.Message, t fairdice.Tally) diceSide {
	side := diceSide{Tally: t, Name: name, Enough: t.Total() >= fairdice.EnoughRolls}
	if t.Total() == 0 {
		return side
	}
	mean := func(value func(high, low int) int) float64 { return float64(t.Sum(value)) / float64(t.Total()) }
	side.Doubles = 100 * mean(same)
	side.Pips = mean(func(high, low int) int { return (high + low) * (1 + same(high, low)) })
	for face := 1; face <= 6; face++ {
		side.Faces = append(side.Faces, bar{face, 50 * mean(func(high, low int) int { return same(high, face) + same(low, face) })})
	}
	statistic, chance := t.ChiSquare()
	side.Chi, side.Chance, side.Unusual = statistic, 100*chance, side.Enough && chance < unusual
	return side
}

func same(a, b int) int {
	if a == b {
		return 1
	}
	return 0
}
