package table

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/fairdice"
)

const (
	errOccupied    = Refusal("Someone else has just sat down here.")
	errNobodyWaits = Refusal("Nobody is waiting for an opponent now.")
)

// Wait seats a player to wait for an opponent.
func (t *Table) Wait(p Player, terms Terms) error {
	if t.Occupied() {
		return errOccupied
	}
	t.clear(Waiting, [2]Player{p}, terms)
	t.tell(Event{Kind: Waits})
	return nil
}

// Join gives the waiting player an opponent, and begins.
func (t *Table) Join(p Player) error {
	if t.Stage != Waiting {
		return errNobodyWaits
	}
	players := [2]Player{t.Players[0], p}
	if p.ID != "" && p.ID == t.Reprise.Players[0].ID {
		players = [2]Player{p, t.Players[0]} // in a rematch nobody has to change chairs
	}
	return t.begin(players, t.Terms)
}

// Sit begins a game or match between two players, who may be the same person.
func (t *Table) Sit(players [2]Player, terms Terms) error {
	if t.Occupied() {
		return errOccupied
	}
	return t.begin(players, terms)
}

func (t *Table) begin(players [2]Player, terms Terms) error {
	return t.deal(players, terms, engine.Match{Length: terms.Length}, "")
}

// deal sets up a game of a match, which has no id until its first game has.
func (t *Table) deal(players [2]Player, terms Terms, score engine.Match, matchID string) error {
	game, err := score.Game(terms.Variant)
	if err != nil {
		return err
	}
	seeds, err := fairdice.New(t.around.Chance)
	if err != nil {
		return err
	}
	backBy, missed, fixture := t.BackBy, t.Missed, t.Fixture
	t.clear(Playing, players, terms)
	t.Start, t.Game, t.Seeds, t.Began = game, game, seeds, t.around.Now
	t.GameID, t.MatchID = t.around.NewID(), matchID
	if matchID == "" {
		t.MatchID = t.GameID
	} else {
		t.BackBy, t.Missed, t.Fixture = backBy, missed, fixture
	}
	t.tell(Event{Kind: Starts})
	return nil
}

func (t *Table) clear(stage Stage, players [2]Player, terms Terms) {
	*t = Table{
		Stage: stage, Players: players, Terms: terms, Since: t.around.Now,
		Recent: t.Recent, around: t.around, outcomes: t.outcomes,
	}
}

// Reset empties the table. A game in progress is nobody's loss, and is not kept.
func (t *Table) Reset() {
	if t.Stage != Idle {
		t.tell(Event{Kind: Resets})
	}
	t.fallIdle()
}

// ResetBy is a Reset that a person asks for. For one who is playing it is a quit, or it would be a
// way out of a loss.
func (t *Table) ResetBy(id string) error {
	if seat := t.SeatOf(id); seat != engine.Nobody && t.underWay() {
		return t.Leave(seat, Quit)
	}
	t.Reset()
	return nil
}

func (t *Table) fallIdle() {
	t.Stage, t.Log = Idle, ""
	t.nextTurn()
}

// Arrange replaces the game in progress with a position, player 1 about to roll. Only rehearsals do that.
func (t *Table) Arrange(id string) error {
	if t.Stage != Playing {
		return Refusal("No game is in progress.")
	}
	position, err := t.Terms.Variant.ParsePosition(id)
	if err != nil {
		return err
	}
	game, err := t.Game.Match().Resume(position, engine.First, t.Game.Cube())
	if err != nil {
		return err
	}
	t.Start, t.Game, t.Log, t.Opening = game, game, "", engine.Dice{}
	t.nextTurn()
	return nil
}
