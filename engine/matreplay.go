package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// matReplay plays one game's entries.
type matReplay struct {
	Record
	game Game
	// gains is what the next game's heading adds to each score.
	gains [2]int
	// suspect names an illegal play, which may be the typing error behind a later refusal.
	suspect string
}

func (r *matReplay) do(a Action) (err error) {
	r.game, err = r.game.Do(a)
	r.Actions = append(r.Actions, a)
	return err
}

// last is the verb of the latest action, or Moves before the first.
func (r *matReplay) last() Verb {
	if len(r.Actions) == 0 {
		return Moves
	}
	return r.Actions[len(r.Actions)-1].Verb
}

func (r *matReplay) enter(e matEntry, later []matEntry) error {
	if r.last() == Raccoons && slices.Contains([]string{"drops", "doubles", "beavers", "raccoons"}, e.word) {
		return errors.New("a raccoon can only be taken here: a drop of it, or a further redouble, cannot be replayed")
	}
	if err := r.catchUp(e, later); err != nil {
		return err
	}
	doubler, taker := r.game.onRoll, r.game.onRoll.Other()
	switch e.word {
	case "doubles", "beavers", "raccoons": // programs differ in which they call a further double
		switch {
		case r.game.beavered || e.word == "raccoons":
			return r.do(Action{Seat: doubler, Verb: Raccoons})
		case r.game.phase == Doubled || e.word == "beavers":
			return r.do(Action{Seat: taker, Verb: Beavers})
		}
		return r.do(Action{Seat: doubler, Verb: Doubles})
	case "takes":
		switch {
		case r.last() == Beavers || r.last() == Raccoons: // to play on is to take
			return nil
		case r.game.phase == Doubled && len(later) > 0 && later[0].word == "beavers": // and so is to beaver
			return nil
		}
		return r.do(Action{Seat: taker, Verb: Takes})
	case "drops":
		if r.game.beavered {
			taker = doubler
		}
		return r.do(Action{Seat: taker, Verb: Drops})
	case "loses": // an offer to resign that was declined
		return nil
	case "wins":
		return errors.New(`the game goes on after this result: a line such as "Game 2" may be missing`)
	}
	return r.move(e, later)
}

// catchUp deals with an entry that stands in the column of the player who is not on roll. Some
// leave out the rolls of a player who is closed out, where any roll comes to the same.
func (r *matReplay) catchUp(e matEntry, later []matEntry) error {
	g := r.game
	// A cell that is alone at the left may be the end of a line that was wrapped.
	sure := e.seat == Second || len(later) > 0 && later[0].line == e.line
	if g.phase != Rolling || g.beavered || e.seat != g.onRoll.Other() || !sure || e.word != "doubles" && e.dice() == (Dice{}) {
		return nil
	}
	for die := 1; die <= 6; die++ {
		if plays, _ := g.position.Plays(Dice{die, die}); plays[0].count > 0 { // the game is not over
			return fmt.Errorf("a roll of player %d is missing before this", g.onRoll+1)
		}
	}
	return r.do(Action{Seat: g.onRoll, Dice: Dice{6, 6}, Play: Play{after: g.position}})
}

var matNoMove = []string{"cannot move", "can't move", "no move", "no play", "-"}

func (r *matReplay) move(e matEntry, later []matEntry) error {
	a := Action{Seat: r.game.onRoll, Dice: e.dice()}
	last := len(later) == 0
	// The left cell of the first row is blank if the right player opens.
	if r.game.phase == Opening && (e.seat == Second || !last && later[0].line != e.line) {
		a.Seat = Second
	}
	position, text := r.game.SeenBy(a.Seat), strings.Trim(e.rest, "?! ")
	plays, err := position.Plays(a.Dice)
	if err != nil {
		return err
	}
	passed := slices.Contains(matNoMove, text)
	switch blank := text == "" || passed; {
	case blank && len(plays) == 1 && (plays[0].count == 0 || !last && !passed): // some leave out a forced play
		a.Play = plays[0]
		return r.do(a)
	case blank && last: // the player rolled, and then resigned or left
		return nil
	case blank && !passed:
		return fmt.Errorf("the play of %s is missing", a.Dice)
	case passed:
		text = ""
	}
	if a.Play, err = position.matPlay(a.Dice, text); err != nil {
		return err
	}
	if i := slices.IndexFunc(plays, func(legal Play) bool { return legal.after == a.Play.after }); i < 0 {
		if last && a.Play.isPartOf(a.Dice) { // the player left in mid-turn
			return nil
		}
		a.Illegal, r.suspect = true, fmt.Sprintf(", after the illegal play on line %d", e.line)
	} else if _, err := r.game.Do(a); err != nil { // the right result, by steps that the dice do not give
		a.Play = plays[i]
	}
	return r.do(a)
}

func (p Play) isPartOf(d Dice) bool {
	pips := d[0] + d[1]
	if d[0] == d[1] {
		pips *= 2
	}
	for _, step := range p.Steps() {
		pips -= step.Die
	}
	return pips > 0 && !p.after.Finished()
}

// matPlay reads a cell's play, be it legal or not.
func (p Position) matPlay(d Dice, text string) (Play, error) {
	if board, ok := strings.CutPrefix(text, matBoard); ok {
		return p.playToBoard(d, board)
	}
	play, err := p.ParsePlay(d, text)
	if !isIllegalPlay(err) {
		return play, err
	}
	legs, _ := parseLegs(text) // ParsePlay got past them
	play, impossible := p.asPlayed(legs)
	if impossible != nil {
		return Play{}, fmt.Errorf("%w: %w", err, impossible)
	}
	return play, nil
}

// playToBoard finds the play behind Snowie's "Illegal play", which gives only the board after it: one
// side's checkers from its opponent's bar to its own, with the opponent's as negative counts.
func (p Position) playToBoard(d Dice, board string) (Play, error) {
	var plus, minus [26]uint8
	for point, count := range strings.SplitN(board, ",", Bar+1) {
		n := number(count)
		plus[point], minus[Bar-point] = uint8(max(n, 0)), uint8(max(-n, 0))
	}
	if written, err := p.variant.Position(plus, minus); err == nil {
		plays, _ := p.Plays(d) // the caller has listed them
		for _, after := range []Position{written, written.Flip()} {
			if i := slices.IndexFunc(plays, func(legal Play) bool { return legal.after == after }); i >= 0 {
				return plays[i], nil
			}
			if made, err := p.asPlayed(p.legsTo(after)); err == nil && made.after == after {
				return made, nil
			}
		}
	}
	return Play{}, errSetPosition
}
