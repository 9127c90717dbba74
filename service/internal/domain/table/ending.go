package table

import (
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// This file decides how a game ends and what that counts for: at a board and in a browser, for
// scoreboards, ratings and tournaments. docs/players/playing.md has the same rules in words.

const (
	// clearlyLosing is the chance of winning below which a game is as good as lost.
	clearlyLosing = 0.25
	// A game that is not clearly lost is thrown if it is given up within fewTurns each, or above lowCube.
	fewTurns = 5
	lowCube  = 4
)

// Reason is why a player is no longer at the table.
type Reason string

const (
	Quit       Reason = "quit"
	WalkedAway Reason = "walked"
	LeftRegion Reason = "left"
	TookBoard  Reason = "carried"
	TimedOut   Reason = "idle"
	OutOfTime  Reason = "clock"
	StayedAway Reason = "away"
)

// Void is why an ending does not count in full.
type Void string

const (
	// Unbegun counts for nothing: it came before both sides had played a turn.
	Unbegun Void = "unbegun"
	// Thrown gains its winner nothing, but is the loser's loss.
	Thrown Void = "thrown"
)

// Verdict is what an ending counts for. The zero Verdict counts in full.
type Verdict struct {
	Void Void `json:"void,omitempty"`
	// NoGain keeps the winner's rating where it is: without void games they would not be ahead.
	NoGain bool `json:"noGain,omitempty"`
}

// Leave gives up the seat's wait, game or match.
func (t *Table) Leave(seat engine.Seat, why Reason) error {
	if !t.Occupied() {
		return t.NotNow(seat)
	}
	if absent := seat.Other(); t.wentFirst(absent) {
		seat, why = absent, t.Absence[absent].reason() // nobody is made to wait for them
	}
	if t.Task(seat) == AnswerResignation {
		// One who has resigned must not win by the other's going.
		if err := t.AnswerResignation(seat, true); err != nil || !t.Occupied() {
			return err
		}
	}
	if (t.CutOff || t.Interrupted != [2]bool{}) && t.UnderWay() {
		t.Reset()
		return nil
	}
	if err := t.askIfRated(&t.Deal); err != nil {
		return err
	}
	event := Event{Kind: Leaves, Seat: seat, Text: string(why)}
	switch t.Stage {
	case Playing:
		outlook := bot.Foresee(t.Game, seat)
		win := t.conceded(seat, outlook)
		thrown := t.throws(seat, win, outlook)
		if win != 0 {
			if err := t.record(t.concession(seat, win)); err != nil {
				return err
			}
		}
		event.Result, _ = t.Game.Result()
		event.Verdict = t.conclude(seat.Other(), seat, thrown)
	case Finished:
		event.Verdict = t.conclude(seat.Other(), seat, false)
	}
	t.tell(event)
	t.fallIdle()
	return nil
}

// LeaveForGood is the quit of one who is deleting their data. That withdraws them from any tournament,
// so they lose its match even if it has not begun.
func (t *Table) LeaveForGood(seat engine.Seat) error {
	if t.Fixture.Counts() && !t.Begun() && t.CallOff(Ruling{t.MatchID, Withdrawn, seat.Other()}) {
		return nil
	}
	return t.Leave(seat, Quit)
}

// conceded is what a seat loses by leaving the game, before the cube, or 0 if nobody scores.
func (t *Table) conceded(seat engine.Seat, outlook bot.Outlook) engine.Win {
	win := t.Offer.Win
	switch {
	case !t.Begun():
		return 0
	case t.House.Forfeits:
		return t.Game.WorstLoss(seat)
	case t.unopposed(seat):
		return win
	case t.doubled(seat):
		win = max(win, engine.SingleWin)
	}
	if outlook.Win < clearlyLosing {
		return max(win, outlook.LikeliestLoss)
	}
	return win
}

// concession is the action by which a seat loses so much. For one who is doubled, the least is a drop.
func (t *Table) concession(seat engine.Seat, win engine.Win) engine.Action {
	if t.doubled(seat) && win == engine.SingleWin {
		return engine.Action{Seat: seat, Verb: engine.Drops}
	}
	return engine.Action{Seat: seat, Verb: engine.Resigns, Win: win}
}

func (t *Table) doubled(seat engine.Seat) bool {
	return t.Game.Phase() == engine.Doubled && t.Game.OnRoll() != seat
}

// throws reports whether the game would be thrown if the seat gave it up now, for so much.
func (t *Table) throws(seat engine.Seat, win engine.Win, outlook bot.Outlook) bool {
	if t.House.Forfeits || t.Players[seat].IsBot() {
		return false
	}
	cube := t.Game.Cube().Value
	switch turns := t.turns(); {
	case outlook.Win < clearlyLosing:
		return false
	case t.concession(seat, win).Verb == engine.Drops:
		return 2*cube > lowCube && !outlook.MayDrop
	default:
		return cube > lowCube || max(turns[0], turns[1]) <= fewTurns
	}
}

// giveUp ends the game by a drop or an accepted resignation, with the events that tell of that.
func (t *Table) giveUp(action engine.Action, events ...Event) error {
	thrown := t.throws(action.Seat, max(action.Win, engine.SingleWin), bot.Foresee(t.Game, action.Seat))
	if err := t.record(action); err != nil {
		return err
	}
	for _, e := range events {
		t.tell(e)
	}
	return t.end(thrown)
}

// end shows a game that the rules have decided.
func (t *Table) end(thrown bool) error {
	if err := t.askIfRated(&t.Deal); err != nil {
		return err
	}
	result, _ := t.Game.Result()
	verdict := t.conclude(result.Winner, engine.Nobody, thrown)
	t.Stage = Finished
	t.tell(Event{Kind: Ends, Seat: result.Winner, Result: result, Verdict: verdict})
	return nil
}

// conclude gives the verdict on the game in progress, or on a match between two, and hands on the outcome.
func (t *Table) conclude(winner, leaver engine.Seat, thrown bool) (v Verdict) {
	if !t.Begun() {
		v.Void = Unbegun
	} else if thrown {
		v.Void = Thrown
	}
	if result, _ := t.Game.Result(); v.Void != "" && t.Stage == Playing {
		t.Unearned[winner] += result.Points
	}
	if v.Void != "" || t.Unearned[winner] > 0 {
		score, loser := t.Game.MatchAfter().Score, winner.Other()
		v.NoGain = t.Terms.Length == 0 || score[winner]-t.Unearned[winner] <= score[loser]-t.Unearned[loser]
	}
	outcome := Outcome{Deal: t.Deal, Verdict: v, Start: t.Start, Log: t.Log, AutoPlayed: t.AutoPlayed, Leaver: leaver, Began: t.Began, Ended: t.around.Now}
	if t.Stage != Playing {
		outcome.GameID = ""
	}
	t.outcomes = append(t.outcomes, outcome)
	return v
}

// Begun reports whether both sides have played a turn of this game, or of an earlier one of its match.
func (t *Table) Begun() bool {
	turns := t.turns()
	return min(turns[0], turns[1]) > 0 || (t.GameID != t.MatchID && !t.Unplayed)
}

// turns counts those that each seat has played. A game from an arranged position is well under way.
func (t *Table) turns() (turns [2]int) {
	if t.Start.Phase() != engine.Opening {
		return [2]int{fewTurns + 1, fewTurns + 1}
	}
	for action := range strings.Lines(t.Log) {
		if strings.Contains(action, ":") { // as in "1 31: 8/5 6/5"
			turns[action[0]-'1']++
		}
	}
	return turns
}
