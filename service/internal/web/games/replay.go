package games

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/scene"
)

// frame is the board as a player faced it, and what they did. The last frame is the board alone.
// This file's JSON is for the page's own script, and may change with it.
type frame struct {
	Sides [2][26]uint8 `json:"sides"`
	Pips  [2]int       `json:"pips"`
	Cube  *cube        `json:"cube"`
	ID    string       `json:"id"`
	XGID  string       `json:"xgid"`

	Seat engine.Seat `json:"seat"`
	Dice []int       `json:"dice,omitempty"`
	// Deed is the play, or what else was done, in words.
	Deed  string   `json:"deed,omitzero"`
	Steps [][2]int `json:"steps,omitempty"`
}

type cube struct {
	Value   int         `json:"value"`
	Owner   engine.Seat `json:"owner"`
	Offered bool        `json:"offered"`
}

func replay(c echo.Context, g game) error {
	frames := make([]frame, 0, len(g.States))
	for i, a := range g.Actions {
		state := g.States[i]
		if a.Verb == engine.Moves {
			state, _ = state.Rolled(a.Seat, a.Dice) // the game has been played through
		}
		f := frameOf(state)
		f.Seat, f.Deed = a.Seat, deed(g.Variant(), a)
		if a.Verb == engine.Moves {
			f.Dice, f.Steps = a.Dice[:], steps(a.Play)
		}
		frames = append(frames, f)
	}
	return c.JSON(http.StatusOK, map[string]any{"variant": g.Variant(), "names": g.Names, "frames": append(frames, frameOf(g.Last()))})
}

func frameOf(g engine.Game) (f frame) {
	position := g.SeenBy(engine.First)
	f.Sides[0], f.Sides[1] = position.Sides()
	f.Pips[0], f.Pips[1] = position.Pips()
	if g.Phase() == engine.Doubled {
		f.Cube = &cube{2 * g.Cube().Value, g.OnRoll().Other(), true}
	} else if !g.Match().Crawford {
		f.Cube = &cube{g.Cube().Value, g.Cube().Owner, false}
	}
	f.ID, f.XGID = g.Position().ID()+":"+g.MatchID(), g.XGID()
	return f
}

func deed(v engine.Variant, a engine.Action) string {
	switch a.Verb {
	case engine.Doubles:
		return "doubles"
	case engine.Takes:
		return "takes"
	case engine.Drops:
		return "drops"
	case engine.Resigns:
		return "resigns a " + scene.StyleOf(v).Wins[a.Win]
	}
	if len(a.Play.Steps()) == 0 {
		return "cannot move"
	}
	return a.Play.String()
}

func steps(play engine.Play) (steps [][2]int) {
	for _, step := range play.Steps() {
		steps = append(steps, [2]int{step.From, step.To})
	}
	return steps
}

// verdict is the bot's on one action.
type verdict struct {
	Plays  []candidate  `json:"plays,omitempty"`
	Forced bool         `json:"forced,omitzero"`
	Play   slip         `json:"play"`
	Cube   slip         `json:"cube"`
	Double *cubeVerdict `json:"double,omitzero"`
	Luck   float64      `json:"luck"`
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

func (p Pages) verdicts(c echo.Context, g game) error {
	review, pending, err := p.Reviews.Look(c.Request().Context(), g.Stored.ID)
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
		v.Double = &cubeVerdict{r.Cube.String(), r.Cube.NoDouble, r.Cube.DoubleTake, r.Cube.DoubleDrop}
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
