package table

import (
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

const first, second = engine.First, engine.Second

// fresh is a table whose game waits for its opening roll.
func fresh(t *testing.T, terms Terms) *Table {
	table := seated(t, terms)
	table.Reset()
	ok(t, table.Sit([2]Player{ada, bob}, terms))
	return table
}

// play has the expert play so many turns, without the cube.
func play(t *testing.T, table *Table, turns int) {
	for ; turns > 0; turns-- {
		for table.Game.Phase() != engine.Moving {
			ok(t, table.Cup(table.ToAct()))
		}
		best, err := bot.Bot{Level: bot.Expert}.Play(t.Context(), table.Game)
		ok(t, err, table.Play(table.ToAct(), best.String()))
	}
}

func arrange(t *testing.T, table *Table, onRoll, other [26]uint8, cube int) {
	position, err := engine.Backgammon.Position(onRoll, other)
	ok(t, err)
	if cube > 1 {
		table.Game, err = table.Game.Match().Resume(position, first, engine.Cube{Value: cube, Owner: first})
	}
	ok(t, err, table.Arrange(position.ID()))
}

func resigns(t *Table, seat engine.Seat, win engine.Win) error {
	if err := t.Resign(seat, win); err != nil {
		return err
	}
	return t.AnswerResignation(seat.Other(), true)
}

// counted is what an outcome comes to: the points announced, and whose rating moves.
type counted struct {
	points int
	rated  [2]bool
}

var both, onlyBob = [2]bool{true, true}, [2]bool{false, true}

func lastCounted(table *Table) counted {
	outcomes := table.Outcomes()
	o := outcomes[len(outcomes)-1]
	c := counted{rated: [2]bool{o.Rates(first), o.Rates(second)}}
	if result, announced := o.Announcement("board"); announced {
		c.points = result.Points
	}
	return c
}

func TestWhatBobsGivingUpCountsFor(t *testing.T) {
	opening := [26]uint8{24: 2, 13: 5, 8: 3, 6: 5}
	level, lastRoll, gammoned := [2][26]uint8{opening, opening}, [2][26]uint8{{6: 1}, {1: 1}}, [2][26]uint8{{1: 1}, {13: 15}}
	// Ada is off in 26 rolls of 36, and otherwise loses: a take, but a close one. With 19 it is an easy take.
	closeTake, easyTake := [2][26]uint8{{2: 2}, {1: 1}}, [2][26]uint8{{5: 1, 2: 1}, {1: 1}}
	quit := func(t *Table) error { return t.Leave(second, Quit) }
	doubled := func(then func(*Table) error) func(*Table) error {
		return func(table *Table) error { ok(t, table.Double(first)); return then(table) }
	}
	drop := doubled(func(t *Table) error { return t.AnswerDouble(second, false) })
	resign := func(t *Table) error { return resigns(t, second, engine.BackgammonWin) }
	for name, c := range map[string]struct {
		sides    [2][26]uint8
		cube     int
		forfeits bool
		end      func(*Table) error
		want     counted
	}{
		"quit when level":            {level, 1, false, quit, counted{0, both}},
		"quit when lost":             {gammoned, 2, false, quit, counted{4, both}},
		"quit when lost at 64":       {gammoned, 64, false, quit, counted{128, both}},
		"quit when level at 8":       {level, 8, false, quit, counted{0, onlyBob}},
		"the same with forfeits":     {level, 8, true, quit, counted{24, both}},
		"quit when doubled":          {level, 2, false, doubled(quit), counted{2, both}},
		"quit when doubled and lost": {gammoned, 1, false, doubled(quit), counted{2, both}},
		"quit when doubled to 8":     {level, 4, false, doubled(quit), counted{0, onlyBob}},
		"resign at 4":                {level, 4, false, resign, counted{12, both}},
		"resign at 8":                {level, 8, false, resign, counted{0, onlyBob}},
		"resign at 8 with forfeits":  {level, 8, true, resign, counted{24, both}},
		"drop at 4":                  {level, 2, false, drop, counted{2, both}},
		"drop an easy take at 8":     {easyTake, 4, false, drop, counted{0, onlyBob}},
		"drop a close take at 8":     {closeTake, 4, false, drop, counted{4, both}},
		"quit with an offer open": {level, 1, false, func(table *Table) error {
			ok(t, table.Resign(second, engine.GammonWin))
			return quit(table)
		}, counted{2, both}},
		"quit after her good roll": {lastRoll, 1, false, func(table *Table) (err error) {
			table.Game, err = table.Game.Roll(engine.Dice{6, 5})
			ok(t, err)
			return quit(table)
		}, counted{1, both}},
		"quit after her bad roll": {lastRoll, 1, false, func(table *Table) (err error) {
			table.Game, err = table.Game.Roll(engine.Dice{2, 1})
			ok(t, err)
			return quit(table)
		}, counted{0, both}},
	} {
		table := seated(t, Terms{})
		table.House.Forfeits = c.forfeits
		arrange(t, table, c.sides[0], c.sides[1], c.cube)
		ok(t, c.end(table))
		if got := lastCounted(table); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestAGameCountsByTheTurnsPlayed(t *testing.T) {
	for _, forfeits := range []bool{false, true} {
		for turns, want := range map[int]Void{0: Unbegun, 1: Unbegun, 2: Thrown, 10: Thrown, 12: ""} {
			table := fresh(t, Terms{})
			table.House.Forfeits = forfeits
			play(t, table, turns)
			leader := first
			if bot.Foresee(table.Game, second).Win > 0.5 {
				leader = second
			}
			ok(t, resigns(table, leader, engine.SingleWin))
			if forfeits && want == Thrown {
				want = ""
			}
			o := table.Outcomes()[0]
			_, announced := o.Announcement("board")
			if o.Void != want || announced != (want == "") || o.Rates(leader) != (want != Unbegun) || o.Rates(leader.Other()) != (want == "") {
				t.Errorf("after %d turns, forfeits %v: %+v, announced %v", turns, forfeits, o.Verdict, announced)
			}
		}
	}
}

func TestVoidGamesCountInAMatchButNotForItsRating(t *testing.T) {
	// Each letter is a game that Bob gives up: unbegun, thrown or fairly lost. Then he leaves the next at once.
	for games, want := range map[string][2]bool{"u": {}, "uu": {}, "t": onlyBob, "ut": onlyBob, "f": both, "tf": both} {
		for _, between := range []bool{false, true} {
			table := fresh(t, Terms{Length: 5})
			for _, game := range games {
				ok(t, table.pass(betweenGames))
				if game == 't' {
					play(t, table, 2)
				} else if game == 'f' {
					ok(t, table.Arrange(engine.Backgammon.Start().ID()))
				}
				ok(t, resigns(table, second, engine.SingleWin))
			}
			if score := table.Game.MatchAfter().Score; score != [2]int{len(games), 0} {
				t.Errorf("%s: the score is %v", games, score)
			}
			if !between {
				ok(t, table.pass(betweenGames))
			}
			ok(t, table.Leave(second, Quit))
			if got := lastCounted(table); got != (counted{0, want}) {
				t.Errorf("%s, left between games %v: %+v", games, between, got)
			}
		}
	}
}

func TestNoGameWithAGuestIsAnnounced(t *testing.T) {
	for _, loser := range []engine.Seat{first, second} {
		table := seated(t, Terms{})
		table.Players[second].Guest = true
		if ok(t, resigns(table, loser, engine.SingleWin)); lastCounted(table) != (counted{}) {
			t.Errorf("a loss of seat %d counts", loser)
		}
	}
}

func TestEachGameOfAMatchHasItsOwnHoldTime(t *testing.T) {
	table := seated(t, Terms{Length: 5})
	for range 2 {
		ok(t, table.StepAway(second, LeftRegion), table.pass(2*time.Minute))
		if table.ComeBack(second); table.Stage != Playing {
			t.Fatal("the seat was not held")
		}
		ok(t, table.Arrange(engine.Backgammon.Start().ID()), resigns(table, second, engine.SingleWin), table.pass(betweenGames))
	}
}
