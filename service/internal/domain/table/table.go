// Package table is the one state machine behind every board and browser: who sits where, whose
// click comes next, and how long they may take. It is pure: time and dice are handed in.
package table

import (
	"io"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
)

// Stage is what a table is doing.
type Stage string

const (
	Idle    Stage = ""
	Waiting Stage = "waiting"
	Playing Stage = "playing"
	// Finished shows a game that is over. Its match may go on.
	Finished Stage = "finished"
)

// Table is stored as JSON. Its fields are for reading: only its methods change it. The Deal stays
// as it was when it falls idle, for a rematch.
type Table struct {
	Stage Stage `json:"stage,omitzero"`
	Deal

	// Start is the game before its first action.
	Start engine.Game `json:"start,omitzero"`
	// Log is the game's actions, one a line.
	Log   string    `json:"log,omitzero"`
	Began time.Time `json:"began"`
	// AutoPlayed are the indexes of the actions whose play Auto Play chose among several.
	AutoPlayed []int `json:"autoPlayed,omitempty"`

	// Thrown counts the dice that the seeds have given, in whole rolls.
	Thrown int `json:"thrown,omitzero"`
	// Renewed is when the seeds were last replaced, if ever.
	Renewed time.Time `json:"renewed,omitzero"`
	// Opening is each seat's die for the opening roll, 0 until thrown. It is kept for the first turn.
	Opening engine.Dice `json:"opening,omitzero"`

	// Steps are this turn's so far, as from and to.
	Steps [][2]int `json:"steps,omitempty"`
	// Carried has a bit for each of them that the same click made as the one before.
	Carried uint8 `json:"carried,omitzero"`
	// Picked is the point of a checker that waits for its destination, or 0.
	Picked int `json:"picked,omitzero"`

	// Options are a copy of each player's. Plan is the steps that Auto Play has chosen for this turn.
	Options [2]Options `json:"options,omitzero"`
	Plan    [][2]int   `json:"plan,omitempty"`
	// Hinted and Doubt are the last that a hint and the Tutor have said in this turn.
	Hinted Hint  `json:"hinted,omitzero"`
	Doubt  Doubt `json:"doubt,omitzero"`

	Offer Offer `json:"offer,omitzero"`
	// Refused is the most that each seat has offered in vain to resign this turn.
	Refused [2]engine.Win `json:"refused,omitzero"`

	// Since is when the present wait, turn or question began.
	Since  time.Time `json:"since"`
	Warned bool      `json:"warned,omitzero"`

	// Invitation lets a guest on the web join the waiting player.
	Invitation   string       `json:"invitation,omitzero"`
	FixtureOffer FixtureOffer `json:"challenge,omitzero"`
	// BackBy is when a seat whose player is away will be given up.
	BackBy  [2]time.Time `json:"backBy,omitzero"`
	Absence [2]Absence   `json:"absence,omitzero"`

	// Interrupted marks who has not acted since the table was closed to them.
	Interrupted [2]bool `json:"interrupted,omitzero"`
	// CutOff says that the board fell silent while the game waited for its player, and is not yet known to have them still.
	CutOff bool `json:"cutOff,omitzero"`

	// Missed counts the turns in a row that an outside bot has failed to play.
	Missed [2]int `json:"missed,omitzero"`

	Talk   Talk   `json:"talk,omitzero"`
	Played played `json:"played,omitzero"`

	// Recent is the last few events, and Past the earlier deals that some of them are about.
	Recent []Event    `json:"recent,omitempty"`
	Past   []pastDeal `json:"past,omitempty"`

	around   Surroundings
	outcomes []Outcome
}

// Surroundings are what a table needs from outside while it is acted on.
type Surroundings struct {
	Now time.Time
	// Started is when the service was.
	Started time.Time
	// Random gives secrets and ids.
	Random io.Reader
	// Seed is the board's or browser's share in the dice. A game takes it at its first throw.
	Seed string
	// Die gives a game's die of this number.
	Die func(seeds fairdice.Seeds, number int) int
	// House is the rules for the next game or match to begin.
	House *HouseRules
	// Unrated says why a result between these two would not be rated now, or "".
	Unrated func(players [2]Player) (Unrated, error)
	// Options reads a person's.
	Options func(id string) (Options, error)
	// Restart is how long a finished game is shown, or 0 for as long as nobody resets it.
	Restart time.Duration

	host     Host
	lastTurn *replayedTurn
}

// Surround readies a table to be acted on.
func (t *Table) Surround(s Surroundings) {
	if s.lastTurn = t.around.lastTurn; s.lastTurn == nil {
		s.lastTurn = new(replayedTurn)
	}
	t.around = s
}

// Occupied reports whether people have the table, so that nobody else may reset it.
func (t *Table) Occupied() bool {
	return t.Stage == Waiting || (t.UnderWay() && !t.BotsOnly())
}

// UnderWay reports whether a game is being played or a match waits for its next one.
func (t *Table) UnderWay() bool { return t.Stage == Playing || t.BetweenGames() }

// BetweenGames reports whether a match waits for its next game.
func (t *Table) BetweenGames() bool { return t.Stage == Finished && t.MatchGoesOn() }

// ShowsGame reports whether a game lies on the table, in progress or finished.
func (t *Table) ShowsGame() bool { return t.Stage == Playing || t.Stage == Finished }

// SeatOf is the seat of the person with this id, or Nobody. One who plays both sides has
// whichever must act.
func (t *Table) SeatOf(id string) engine.Seat {
	if t.Stage == Idle || id == "" {
		return engine.Nobody
	}
	first := max(t.ToAct(), engine.First)
	for _, seat := range []engine.Seat{first, first.Other()} {
		if t.Players[seat].ID == id {
			return seat
		}
	}
	return engine.Nobody
}

// ToAct is the seat that the game waits for, or Nobody. For the opening roll it is the first that
// has yet to throw, people before bots.
func (t *Table) ToAct() engine.Seat {
	switch {
	case t.Stage != Playing:
		return engine.Nobody
	case t.Offer.Open():
		return t.Offer.Seat.Other()
	case t.Game.Phase() == engine.Doubled:
		return t.Game.OnRoll().Other()
	case t.Game.Phase() != engine.Opening:
		return t.Game.OnRoll()
	case t.mayOpen(engine.First) && !(t.Players[0].IsBot() && !t.Players[1].IsBot() && t.mayOpen(engine.Second)):
		return engine.First
	}
	return engine.Second
}
