package gamepages

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// verdict is the bot's on one action. Like a frame, it is only for the page's own script.
type verdict struct {
	Plays  []candidate  `json:"plays,omitempty"`
	Forced bool         `json:"forced,omitzero"`
	Play   slip         `json:"play"`
	Cube   slip         `json:"cube"`
	Double *cubeVerdict `json:"double,omitzero"`
	Luck   float64      `json:"luck"`
	// Questions are those of its decisions that can have a deeper look.
	Questions []question `json:"questions,omitempty"`
	// Equity and Win are the first seat's, after the action.
	Equity float64 `json:"equity"`
	Win    float64 `json:"win"`
}

// slip is the equity that a decision lost, and the word for that if it deserves one.
type slip struct {
	Loss  float64 `json:"loss"`
	Grade string  `json:"grade"`
}

type candidate struct {
	Text   string   `json:"text"`
	Steps  [][2]int `json:"steps"`
	Equity float64  `json:"equity"`
	Made   bool     `json:"made"`
}

type cubeVerdict struct {
	Right    string  `json:"right"`
	NoDouble float64 `json:"noDouble"`
	Take     float64 `json:"take"`
	Drop     float64 `json:"drop"`
}

type tally struct {
	Decisions int     `json:"decisions"`
	ErrorRate float64 `json:"errorRate"`
	PlayLoss  float64 `json:"playLoss"`
	CubeLoss  float64 `json:"cubeLoss"`
	Luck      float64 `json:"luck"`
}

func (p pages) verdicts(c echo.Context, g game) error {
	review, pending, err := p.reviews.Look(c.Request().Context(), g.ID)
	if err != nil {
		return err
	}
	if review == nil {
		return c.JSON(http.StatusOK, map[string]any{"pending": pending})
	}
	verdicts := make([]verdict, len(review.Actions))
	for i, r := range review.Actions {
		if verdicts[i], err = verdictOf(g.States[i], g.Actions[i], r); err != nil {
			return err
		}
		for _, q := range g.Questions(i) {
			// A double that was far from right gets no verdict, and so no deeper look.
			if q.Decision == bot.PlayDecision || r.Cube != nil && r.Cube.Live {
				verdicts[i].Questions = append(verdicts[i].Questions, question(q))
			}
		}
	}
	var tallies [2]tally
	for seat, t := range review.Players {
		tallies[seat] = tally{t.Decisions, t.ErrorRate(), t.PlayLoss, t.CubeLoss, t.Luck}
	}
	return c.JSON(http.StatusOK, map[string]any{"verdicts": verdicts, "tallies": tallies})
}

func verdictOf(before engine.Game, a engine.Action, r bot.ActionReview) (verdict, error) {
	v := verdict{
		Forced: r.Forced, Luck: r.Luck, Equity: r.Equity, Win: r.Win,
		Play: slip{r.PlayLoss, bot.Grade(r.PlayLoss)}, Cube: slip{r.CubeLoss, bot.Grade(r.CubeLoss)},
	}
	if r.Cube != nil {
		v.Double = &cubeVerdict{rightCube(*r.Cube).String(), r.Cube.NoDouble, r.Cube.DoubleTake, r.Cube.DoubleDrop}
	}
	for _, listed := range r.Plays {
		play, err := before.SeenBy(a.Seat).ParsePlay(a.Dice, listed.Play)
		if err != nil {
			return v, err
		}
		v.Plays = append(v.Plays, candidate{listed.Play, steps(play), listed.Equity, listed.Made})
	}
	return v, nil
}

// rightCube names the right actions. No table allows a beaver.
func rightCube(v bot.CubeVerdict) text.Message {
	switch {
	case !v.Live:
		return text.New("right-cube.dead")
	case v.Double && v.Take:
		return text.New("right-cube.take")
	case v.Double:
		return text.New("right-cube.drop")
	case v.Take:
		return text.New("right-cube.no-double")
	}
	return text.New("right-cube.too-good")
}
