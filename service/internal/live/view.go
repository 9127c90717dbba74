package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// The messages of the protocol, which docs/websocket.md describes. Fields may be added, never changed.

type hello struct {
	Type     string `json:"type"`
	Protocol int    `json:"protocol"`
	Now      int64  `json:"now"`
}

type answer struct {
	Type    string `json:"type"`
	Command string `json:"command"`
	Reason  string `json:"reason,omitzero"`
}

// view is a table for one seat or for watchers. It is built field by field, so that nothing secret
// can get in by being added to the table.
type view struct {
	Type     string         `json:"type"`
	Stage    table.Stage    `json:"stage"`
	Status   string         `json:"status"`
	Game     string         `json:"game,omitzero"`
	Variant  engine.Variant `json:"variant"`
	Length   int            `json:"length"`
	Crawford bool           `json:"crawford,omitzero"`
	Demo     bool           `json:"demo,omitzero"`
	Open     bool           `json:"open,omitzero"`
	You      engine.Seat    `json:"you"`
	Turn     engine.Seat    `json:"turn"`
	Players  [2]seated      `json:"players"`
	Mine     [26]uint8      `json:"mine"`
	Theirs   [26]uint8      `json:"theirs"`
	Dice     []die          `json:"dice,omitempty"`
	Cube     cube           `json:"cube,omitzero"`
	Deadline int64          `json:"deadline,omitzero"`
	NextGame int64          `json:"nextGame,omitzero"`
	Seal     string         `json:"seal,omitzero"`
	Colours  look.Flat      `json:"colours"`
	Events   []event        `json:"events,omitempty"`
	seatView
}

// seatView is what only a player is told.
type seatView struct {
	Task       table.Task   `json:"task,omitzero"`
	May        []string     `json:"may,omitempty"`
	Glow       []int        `json:"glow,omitempty"`
	Picked     int          `json:"picked,omitzero"`
	Steps      [][2]int     `json:"steps,omitempty"`
	Resignable []engine.Win `json:"resignable,omitempty"`
	Invitation string       `json:"invitation,omitzero"`
	Review     string       `json:"review,omitzero"`
}

type seated struct {
	Name   string `json:"name,omitzero"`
	Kind   string `json:"kind,omitzero"`
	Pips   int    `json:"pips"`
	Score  int    `json:"score"`
	BackBy int64  `json:"backBy,omitzero"`
}

type die struct {
	Seat  int  `json:"seat"`
	Value int  `json:"value"`
	Used  bool `json:"used,omitzero"`
}

type cube struct {
	Value   int         `json:"value"`
	Owner   engine.Seat `json:"owner"`
	Offered bool        `json:"offered,omitzero"`
}

type event struct {
	Number int         `json:"n"`
	Kind   table.Kind  `json:"kind"`
	Seat   engine.Seat `json:"seat"`
	Dice   engine.Dice `json:"dice,omitzero"`
	Value  int         `json:"value,omitzero"`
	Step   []int       `json:"step,omitempty"`
	Play   string      `json:"play,omitzero"`
	Text   string      `json:"text,omitzero"`
}

func (s Sight) view(seat engine.Seat, events []table.Event) view {
	if seat == engine.Nobody {
		s = s.ForWatchers()
	}
	t, set, side := &s.Table, s.Set(false), max(seat, engine.First)
	v := view{
		Type: "table", Stage: cmp.Or(t.Stage, "idle"), Status: s.Status(seat), Game: s.gameName(), Variant: set.Variant(),
		Open: s.Open(), You: seat, Turn: t.ToAct(), Players: s.players(), Colours: s.Settings.Dress.Flat(),
	}
	if t.Stage != table.Idle {
		v.Length, v.Demo = t.Terms.Length, t.Terms.Demo
	}
	position := set.Position()
	if side == engine.Second {
		position = position.Flip()
	}
	var theirs [26]uint8
	v.Mine, theirs = position.Sides()
	for point, count := range theirs {
		v.Theirs[v.Variant.Facing(point)] = count
	}
	if t.Stage == table.Playing || t.Stage == table.Finished {
		v.Crawford, v.Seal, v.Dice, v.Cube = t.Game.Match().Crawford, t.Seeds.Seal(), diceOf(set.Dice()), cubeOf(set.Cube())
	}
	if t.BetweenGames() {
		v.NextGame = t.NextGameAt().Unix()
	} else if t.Occupied() {
		v.Deadline = t.Since.Add(s.Rules.IdleLimit).Unix()
	}
	for _, e := range events {
		v.Events = append(v.Events, eventOf(set, side, e))
	}
	if seat != engine.Nobody {
		v.seatView = s.seatView(seat)
	}
	return v
}

func (s Sight) seatView(seat engine.Seat) seatView {
	t := &s.Table
	v := seatView{Task: t.Task(seat), May: s.offered(seat), Glow: t.Glowing(seat), Resignable: t.Resignable(seat)}
	if moving(s, seat) {
		v.Picked = t.Picked
		for _, step := range t.Turn().Steps() {
			if pair := [2]int{step.From, step.To}; !slices.Contains(v.Steps, pair) {
				v.Steps = append(v.Steps, pair)
			}
		}
	}
	if waits(s, seat) {
		v.Invitation = t.Invitation
	}
	if s.gameKept() {
		v.Review = scene.Links{}.Game(t.GameID)
		if seat == engine.Second {
			v.Review += "?seat=2"
		}
	}
	return v
}

// gameKept reports whether the table's game has ended in a way that gives it a page.
func (s Sight) gameKept() bool {
	t := &s.Table
	_, over := t.Game.Result()
	last := t.EventsAfter(t.LastEvent() - 1)
	return over || (t.GameID != "" && len(last) == 1 && last[0].Kind == table.Leaves)
}

func (s Sight) players() (players [2]seated) {
	t, set := &s.Table, s.Set(false)
	names, score := set.Names(scene.NameRoom), t.Game.MatchAfter().Score
	players[0].Pips, players[1].Pips = set.Position().Pips()
	for seat, p := range t.Players {
		if t.Stage == table.Idle || p == (table.Player{}) {
			continue
		}
		shown := &players[seat]
		shown.Name, shown.Score = names[seat], score[seat]
		switch {
		case p.IsBot():
			shown.Kind = "bot"
		case p.Guest:
			shown.Kind = "guest"
		case p.Remote:
			shown.Kind = "web"
		default:
			shown.Kind = "avatar"
		}
		if t.Away(engine.Seat(seat)) {
			shown.BackBy = t.BackBy[seat].Unix()
		}
	}
	return players
}

// diceOf lists the dice that are out of their cups. A double is four, one for each step.
func diceOf(pair [2]look.Die) (dice []die) {
	for _, d := range pair {
		if d.Value != 0 && pair[0].Value == pair[1].Value && pair[0].Seat == pair[1].Seat {
			dice = append(dice, die{d.Seat, d.Value, d.Half || d.Used})
		}
		if d.Value != 0 {
			dice = append(dice, die{d.Seat, d.Value, d.Used})
		}
	}
	return dice
}

func cubeOf(c look.Cube) cube {
	if c.Value != 0 && !c.Owned && !c.Offered {
		return cube{Value: c.Value, Owner: engine.Nobody}
	}
	return cube{c.Value, engine.Seat(c.Seat), c.Offered}
}

// eventOf gives a step in the reader's numbers. A play's notation stays in its mover's.
func eventOf(set scene.Set, reader engine.Seat, e table.Event) event {
	told := event{Number: e.Number, Kind: e.Kind, Seat: e.Seat, Dice: e.Dice, Value: cmp.Or(e.Result.Points, e.Value), Text: set.Describe(e)}
	switch e.Kind {
	case table.Moves:
		told.Play = e.Text
	case table.Steps:
		for word := range strings.SplitSeq(strings.TrimSuffix(e.Text, "*"), "/") {
			number := point(word)
			if e.Seat != reader {
				number = set.Table.Terms.Variant.Facing(number)
			}
			told.Step = append(told.Step, number)
		}
	}
	return told
}

// Still is the message that a new watcher would get.
func (s Sight) Still() string { return string(encode(s.view(engine.Nobody, nil))) }

// Status says in a line what the table waits for, to a seat or to Nobody.
func (s Sight) Status(seat engine.Seat) string {
	t, set := &s.Table, s.Set(false)
	names := set.Names(scene.NameRoom)
	switch {
	case t.Stage == table.Idle && s.HasBoard():
		return "The board is free."
	case t.Stage == table.Idle:
		return "Nobody is playing at this table any more."
	case t.Stage == table.Waiting:
		return set.Describe(table.Event{Kind: table.Waits})
	case t.Stage == table.Finished:
		result, _ := t.Game.Result()
		return set.Describe(table.Event{Kind: table.Ends, Seat: result.Winner, Result: result})
	case t.Offer.Open():
		return set.Describe(table.Event{Kind: table.Resigns, Seat: t.Offer.Seat, Value: int(t.Offer.Win)})
	case t.Game.Phase() == engine.Doubled:
		return set.Describe(table.Event{Kind: table.Doubles, Seat: t.Game.OnRoll(), Value: 2 * t.Game.Cube().Value})
	case seat != engine.Nobody && t.Task(seat) == table.Finish && len(t.Steps) == 0:
		return "You have no legal move. " + string(t.Hint(seat))
	case seat != engine.Nobody && t.Task(seat) != table.Nothing:
		return string(t.Hint(seat))
	case t.Game.Phase() == engine.Moving:
		return fmt.Sprintf("%s is playing %s.", names[t.ToAct()], t.Game.Dice())
	}
	return names[t.ToAct()] + " is to roll."
}
