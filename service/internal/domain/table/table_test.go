package table

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
)

var ada, bob = Player{ID: "a", Name: "Ada"}, Player{ID: "b", Name: "Bob"}

func ok(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// seated is a table at which Ada is about to roll in the starting position.
func seated(t *testing.T, terms Terms) *Table {
	table := &Table{}
	table.Surround(Surroundings{
		Now: time.Unix(1e9, 0).UTC(), Random: rand.NewChaCha8([32]byte{}), Die: fairdice.Seeds.Die,
		House: &HouseRules{Level: bot.Default, IdleLimit: 15 * time.Minute},
	})
	ok(t, table.Sit([2]Player{ada, bob}, terms), table.Arrange(terms.Variant.Start().ID()))
	return table
}

// pass lets time go by, ticking whenever the table asks.
func (t *Table) pass(d time.Duration) error {
	end := t.around.Now.Add(d)
	for due, ever := t.Due(); ever && !due.After(end); due, ever = t.Due() {
		t.around.Now = due
		if err := t.Tick(); err != nil {
			return err
		}
	}
	t.around.Now = end
	return nil
}

func TestAForfeitIsTheCubeTimesTheWorstLoss(t *testing.T) {
	for forfeits, want := range map[bool]int{false: 0, true: 6} {
		table := seated(t, Terms{})
		table.House.Forfeits = forfeits
		ok(t, table.Double(engine.First), table.AnswerDouble(engine.Second, true), table.Leave(engine.Second, Quit))
		outcome := table.Outcomes()[0]
		if result, _ := outcome.Game.Result(); result.Points != want || outcome.MatchWinner() != engine.First || table.Stage != Idle {
			t.Errorf("forfeits %v: %+v at stage %q", forfeits, result, table.Stage)
		}
	}
}

func TestResignationsCannotHoldTheBoard(t *testing.T) {
	table := seated(t, Terms{})
	for offers := 0; table.Stage == Playing; offers++ {
		if offers > 15 {
			t.Fatal("the first turn is still going")
		}
		ok(t, table.pass(time.Minute))
		for _, seat := range []engine.Seat{engine.First, engine.Second} {
			if wins := table.Resignable(seat); len(wins) > 0 {
				ok(t, table.Resign(seat, wins[0]), table.pass(10*time.Minute), table.AnswerResignation(seat.Other(), false))
			}
		}
	}
	if leaver := table.Outcomes()[0].Leaver; leaver != engine.First {
		t.Errorf("seat %d was blamed", leaver)
	}
}

func TestALateWarningStillGivesItsNotice(t *testing.T) {
	table := seated(t, Terms{})
	table.around.Now = table.around.Now.Add(time.Hour)
	ok(t, table.Tick(), table.pass(119*time.Second))
	if table.Stage != Playing {
		t.Fatal("abandoned before the notice ran out")
	}
	if ok(t, table.pass(time.Second)); table.Stage != Idle {
		t.Error("not abandoned after it")
	}
}

func TestEachSeatIsWarnedAtTheOpeningRoll(t *testing.T) {
	table := seated(t, Terms{})
	table.Reset()
	ok(t, table.Sit([2]Player{ada, bob}, Terms{}), table.pass(14*time.Minute), table.Cup(engine.First), table.Tick())
	if last := table.Recent[len(table.Recent)-1]; last.Kind != Warns || last.Seat != engine.Second {
		t.Fatalf("after the first seat's late throw came %+v", last)
	}
	if ok(t, table.pass(119*time.Second)); table.Stage != Playing {
		t.Fatal("abandoned before the second seat's notice ran out")
	}
	if ok(t, table.pass(time.Second)); table.Outcomes()[0].Leaver != engine.Second {
		t.Error("the second seat was not blamed")
	}
}

func TestAnOutageDoesNotUseUpACountdown(t *testing.T) {
	// The first outage is reported by a board, and the second by nobody.
	for outage, reported := range map[time.Duration]time.Duration{2 * time.Minute: 2 * time.Minute, 5 * time.Minute: 0} {
		table := seated(t, Terms{})
		table.DropOff(engine.Second, 2*time.Minute)
		table.around.Now = table.around.Now.Add(outage)
		table.Excuse(reported)
		if ok(t, table.Tick(), table.pass(119*time.Second)); table.Stage != Playing {
			t.Fatalf("after an outage of %v there was no time to come back", outage)
		}
		if ok(t, table.pass(time.Second)); table.Stage != Idle {
			t.Errorf("after an outage of %v the seat was kept for good", outage)
		}
	}
}

func TestAMatchSetsUpItsNextGame(t *testing.T) {
	table := seated(t, Terms{Length: 3})
	ok(t, table.Resign(engine.Second, engine.GammonWin), table.AnswerResignation(engine.First, true), table.pass(9*time.Second))
	if !table.BetweenGames() || table.Sit([2]Player{bob, bob}, Terms{}) == nil {
		t.Fatal("the table was given up between games")
	}
	ok(t, table.pass(time.Second))
	if want := (engine.Match{Length: 3, Score: [2]int{2, 0}, Crawford: true}); table.Game.Match() != want || table.MatchID != table.Past[0].GameID || table.MatchID == table.GameID {
		t.Errorf("game %s of %s is at %+v", table.GameID, table.MatchID, table.Game.Match())
	}
}

func TestTheOpeningDiceDoNotDependOnWhoClicksFirst(t *testing.T) {
	var thrown []engine.Dice
	for _, first := range []engine.Seat{engine.First, engine.Second} {
		table := seated(t, Terms{})
		table.Reset()
		ok(t, table.Sit([2]Player{ada, bob}, Terms{}), table.Cup(first), table.Cup(first.Other()))
		thrown = append(thrown, table.Opening)
	}
	if thrown[0] != thrown[1] {
		t.Errorf("got %v", thrown)
	}
}

// Random clicks by both seats: a refusal changes nothing, the table survives being stored at any
// moment, and what is kept of each game replays to its end.
func TestRandomClicksFinishAMatch(t *testing.T) {
	for seed := range uint64(2) {
		chance := rand.New(rand.NewPCG(seed, 0))
		table := seated(t, Terms{Variant: engine.Variant(seed % 2), Length: 3})
		for table.Occupied() {
			seat, point := engine.Seat(chance.IntN(2)), chance.IntN(26)
			if glowing := table.Glowing(seat); len(glowing) > 0 && chance.IntN(8) > 0 {
				point = glowing[chance.IntN(len(glowing))]
			}
			before, _ := json.Marshal(table)
			var err error
			switch n := chance.IntN(100); {
			case table.BetweenGames():
				err = table.pass(betweenGames)
			case n == 0:
				err = table.Double(seat)
			case n < 3:
				err = table.AnswerDouble(seat, chance.IntN(4) > 0)
			case n < 8:
				err = table.Undo(seat)
			case n < 40:
				err = table.Cup(seat)
			default:
				err = table.Click(seat, point)
			}
			after, _ := json.Marshal(table)
			if _, refused := refusal.From(err); err != nil && (!refused || string(before) != string(after)) {
				t.Fatalf("seed %d: %v\n%s\n%s", seed, err, before, after)
			}
			for _, outcome := range table.Outcomes() {
				replay(t, outcome)
			}
			*table = Table{around: table.around}
			ok(t, json.Unmarshal(after, table))
		}
		if table.Game.MatchAfter().Winner() == engine.Nobody {
			t.Errorf("seed %d: ended at %+v", seed, table.Game.MatchAfter())
		}
	}
}

func replay(t *testing.T, o Outcome) {
	game := o.Start
	for line := range strings.Lines(o.Log) {
		action, err := game.ParseAction(strings.TrimSpace(line))
		ok(t, err)
		game, err = game.Do(action)
		ok(t, err)
	}
	if game != o.Game {
		t.Errorf("this does not lead to the game's end:\n%s", o.Log)
	}
}

func TestTheRulesOfTheDealHoldUntilTheMatchEnds(t *testing.T) {
	table := seated(t, Terms{})
	dealt := HouseRules{Forfeits: true, IdleLimit: time.Hour, Level: bot.Master}
	table.Reset()
	*table.around.House = dealt
	ok(t, table.Sit([2]Player{ada, bob}, Terms{Length: 7}), table.Arrange(engine.Backgammon.Start().ID()))
	*table.around.House = HouseRules{IdleLimit: time.Minute}
	ok(t, table.Double(engine.First), table.AnswerDouble(engine.Second, false), table.pass(30*time.Minute), table.Leave(engine.Second, Quit))
	last := table.Outcomes()[1]
	if result, _ := last.Game.Result(); result.Points != 3 || last.House != dealt {
		t.Errorf("the second game ended in %+v under %+v", result, last.House)
	}
	ok(t, table.Rematch(ada.ID), table.Rematch(bob.ID))
	if table.House != *table.around.House {
		t.Errorf("the rematch is played under %+v", table.House)
	}
}
