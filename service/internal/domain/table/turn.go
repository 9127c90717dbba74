package table

import (
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// Turn is the roll being played with its steps so far, or an empty turn if there is none.
func (t *Table) Turn() engine.Turn {
	if t.Game.Phase() != engine.Moving {
		return engine.Turn{}
	}
	last := t.around.lastTurn
	if last == nil {
		last = new(replayedTurn)
	}
	if last.game != t.Game || !slices.Equal(last.steps, t.Steps) {
		last.replay(t.Game, t.Steps)
	}
	return last.turn
}

// replayedTurn is kept by a table that has Surroundings, since a click asks for the turn many times.
type replayedTurn struct {
	game  engine.Game
	steps [][2]int
	turn  engine.Turn
}

func (r *replayedTurn) replay(game engine.Game, steps [][2]int) {
	r.game, r.steps = game, append(r.steps[:0], steps...)
	// Errors leave the turn as far as it got, and only legal steps are ever stored.
	r.turn, _ = game.Position().Turn(game.Dice())
	for _, step := range steps {
		r.turn, _ = r.turn.Move(step[0], step[1])
	}
}

// Pairs gives steps as their from and to, which is how they are stored and sent.
func Pairs(steps []engine.Step) (pairs [][2]int) {
	for _, step := range steps {
		pairs = append(pairs, [2]int{step.From, step.To})
	}
	return pairs
}

// Position is where the checkers stand as a seat sees them, this turn's steps included.
func (t *Table) Position(seat engine.Seat) engine.Position {
	switch {
	case len(t.Steps) == 0:
		return t.Game.SeenBy(seat)
	case seat == t.Game.OnRoll():
		return t.Turn().Position()
	}
	return t.Turn().Position().Flip()
}

// Glowing lists the points, in the seat's numbers, that it may click now: the checkers that can
// move, or the places for the picked one.
func (t *Table) Glowing(seat engine.Seat) []int {
	if seat != t.ToAct() || seat != t.Game.OnRoll() {
		return nil
	}
	if t.Picked != 0 {
		return t.destinations(t.Picked)
	}
	var points []int
	for _, step := range t.Turn().Steps() {
		points = append(points, step.From)
	}
	slices.Sort(points)
	return slices.Compact(points)
}

func (t *Table) destinations(from int) (points []int) {
	for _, step := range t.Turn().Steps() {
		if step.From == from {
			points = append(points, step.To)
		}
	}
	return slices.Compact(points)
}

// Cup does whatever the seat's cup glows for.
func (t *Table) Cup(seat engine.Seat) error {
	if t.TurnTask(seat) == Finish {
		return t.Finish(seat)
	}
	return t.Roll(seat)
}

// Step moves one checker by one die. The last checker off ends the game without another click, so
// that a winner who walks away has still won.
func (t *Table) Step(seat engine.Seat, from, to int) error {
	if err := t.expect(seat, Choose, Place); err != nil {
		return err
	}
	turn, err := t.Turn().Move(from, to)
	if err != nil {
		return t.explain(err)
	}
	t.Steps, t.Picked = append(t.Steps, [2]int{from, to}), 0
	t.tell(Event{Kind: Steps, Seat: seat, Text: turn.Made()[len(t.Steps)-1].String()})
	if turn.Position().Finished() {
		return t.Finish(seat)
	}
	return nil
}

// Play makes a whole turn from its notation, and ends it.
func (t *Table) Play(seat engine.Seat, notation string) error {
	if err := t.expect(seat, Choose, Place, Finish); err != nil {
		return err
	}
	if len(t.Steps) > 0 {
		return refusal.New("table.turn-begun")
	}
	play, err := t.Game.Position().ParsePlay(t.Game.Dice(), notation)
	if err != nil {
		return t.explain(err)
	}
	for _, step := range play.Steps() {
		if err := t.Step(seat, step.From, step.To); err != nil || t.Stage != Playing {
			return err
		}
	}
	return t.Finish(seat)
}

// Undo takes back the seat's last click: a pick, or a move, whose checker is then picked again if
// it had a choice.
func (t *Table) Undo(seat engine.Seat) error {
	if t.Task(seat) == Nothing {
		return t.NotNow(seat)
	}
	switch {
	case t.TurnTask(seat) == Nothing || (t.Picked == 0 && len(t.Steps) == 0):
		return refusal.Invalid.Because(text.Sentences(text.New("table.nothing-to-undo"), t.Advice(seat)))
	case t.Picked != 0:
		t.Picked = 0
		return nil
	}
	last := len(t.Steps) - 1
	for ; t.Carried>>last&1 != 0; last-- {
		t.Carried &^= 1 << last
	}
	from := t.Steps[last][0]
	if t.Steps = t.Steps[:last]; len(t.destinations(from)) > 1 {
		t.Picked = from
	}
	t.tell(Event{Kind: Undoes, Seat: seat})
	return nil
}

// Finish picks up the dice, which makes the play final.
func (t *Table) Finish(seat engine.Seat) error {
	if err := t.expect(seat, Finish); err != nil || t.heldBack(seat, ToFinish) {
		return err
	}
	play, err := t.Turn().Play()
	if err != nil {
		return err
	}
	dice := t.Game.Dice()
	t.Opening = engine.Dice{}
	t.noteAutoPlay()
	return t.do(engine.Action{Seat: seat, Dice: dice, Play: play}, Event{Kind: Moves, Dice: dice, Text: play.String()})
}

// do makes an action final and tells of it.
func (t *Table) do(action engine.Action, event Event) error {
	offered := t.Offer.Open()
	if err := t.record(action); err != nil {
		return err
	}
	event.Seat = action.Seat
	t.tell(event)
	if _, over := t.Game.Result(); over {
		return t.end(false)
	}
	if offered {
		t.tell(Event{Kind: Refuses, Seat: action.Seat})
	}
	return nil
}

func (t *Table) record(action engine.Action) error {
	game, err := t.Game.Do(action)
	if err != nil {
		return t.explain(err)
	}
	t.Game = game
	t.Log += action.String() + "\n"
	t.Interrupted[action.Seat] = false
	t.nextTurn()
	return nil
}

func (t *Table) nextTurn() {
	defer t.newDelay()
	t.Talk.Remarks = t.recentRemarks()
	t.Plan, t.Hinted, t.Doubt = nil, Hint{}, Doubt{}
	t.Steps, t.Carried, t.Picked, t.Offer, t.Refused = nil, 0, 0, Offer{}, [2]engine.Win{}
	t.Since, t.Warned = t.around.Now, false
}
