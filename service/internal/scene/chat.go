package scene

import (
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// NameRoom is the bytes that a name may take in chat and dialogs: 31 characters of any script.
const NameRoom = 31 * 4

var reasons = map[table.Reason]string{
	table.Quit:       "quit",
	table.WalkedAway: "walked away from the board",
	table.LeftRegion: "left the region",
	table.TookBoard:  "took the board away",
	table.TimedOut:   "ran out of time",
	table.StayedAway: "lost the connection",
}

// Describe words an event for everyone, or gives "" for one that needs no words.
func (s Set) Describe(e table.Event) string {
	t := s.Table
	names := s.Names(NameRoom)
	name := names[e.Seat]
	switch e.Kind {
	case table.Waits:
		if awaited := t.Awaited(); awaited.ID != "" {
			return fmt.Sprintf("%s asks %s for a rematch.", name, awaited.Name)
		}
		return fmt.Sprintf("%s is waiting to play %s.", name, Terms(t.Terms))
	case table.Starts:
		what := Terms(t.Terms)
		if t.Fixture.Counts() {
			what += ", in " + t.Fixture.Title
		}
		if score := t.Game.Match().Score; t.GameID != t.MatchID {
			what = fmt.Sprintf("the next game, at %d-%d", score[0], score[1])
		}
		if t.Game.Match().Crawford {
			what += ". It is the Crawford game, with no cube"
		}
		return fmt.Sprintf("%s and %s begin %s.", names[0], names[1], what)
	case table.Opens:
		return fmt.Sprintf("%s throws %d.", name, e.Value)
	case table.Ties:
		return fmt.Sprintf("Both threw %d. Throw again.", e.Value)
	case table.Rolls:
		return fmt.Sprintf("%s rolls %s.", name, e.Dice)
	case table.Stuck:
		return name + " has no legal move."
	case table.Moves:
		if e.Text != "" {
			return fmt.Sprintf("%s plays %s: %s.", name, e.Dice, e.Text)
		}
	case table.Doubles:
		return fmt.Sprintf("%s doubles to %d.", name, e.Value)
	case table.Takes:
		return fmt.Sprintf("%s takes. The cube is on %d.", name, e.Value)
	case table.Drops:
		return name + " drops."
	case table.Resigns:
		return fmt.Sprintf("%s offers to resign a %s.", name, StyleOf(t.Terms.Variant).Wins[e.Value])
	case table.Refuses:
		return name + " refuses the resignation. Play goes on."
	case table.Ends:
		if e.Result.Ending == engine.Resigned {
			return fmt.Sprintf("%s resigns. %s.", names[e.Seat.Other()], s.victory(names, e.Result))
		}
		return s.victory(names, e.Result) + "."
	case table.Leaves:
		return fmt.Sprintf("%s %s. %s", name, reasons[table.Reason(e.Text)], s.afterLeaving(names, e))
	case table.Warns:
		return fmt.Sprintf("%s has %d seconds left before the board is given up.", name, e.Value)
	case table.DropsOff:
		return fmt.Sprintf("%s has dropped off, and has %s to come back.", name, count(e.Value/60, "minute"))
	case table.Misses:
		if e.Value == table.MostMisses {
			return fmt.Sprintf("%s %s. That is %d turns in a row, so our own bot keeps its seat.", name, e.Text, e.Value)
		}
		return fmt.Sprintf("%s %s, so our own bot plays this turn for it.", name, e.Text)
	case table.ComesBack:
		return name + " is back."
	}
	return ""
}

func (s Set) afterLeaving(names [2]string, e table.Event) string {
	switch {
	case s.Table.Fixture.Counts():
		return fmt.Sprintf("%s wins their match in %s.", names[e.Seat.Other()], s.Table.Fixture.Title)
	case e.Result.Points > 0:
		return fmt.Sprintf("%s wins %s by forfeit.", names[e.Result.Winner], Points(e.Result.Points))
	case s.Table.GameID == "":
		return "The board is free."
	case s.Table.Terms.Length > 0:
		return "The match is abandoned, and the board is free."
	}
	return "The game is abandoned and nobody scores."
}

// Chat tells of an event in-world: to all nearby, to the players or to nobody, as it deserves.
func (s Set) Chat(reply *wire.Reply, links Links, e table.Event) {
	t := s.Table
	if t.Terms.Demo {
		return
	}
	tell := func(seat engine.Seat, text string) {
		if p := t.Players[seat]; p.AtBoard() {
			reply.Tell(p.ID, text)
		}
	}
	tellBoth := func(text string) {
		if tell(engine.First, text); t.Players[0].ID != t.Players[1].ID {
			tell(engine.Second, text)
		}
	}
	switch e.Kind {
	case table.Waits:
		reply.Say(s.Describe(e) + " Click the board to join.")
		tell(e.Seat, "While you wait, click the board to invite someone on the web or to take the bot.")
	case table.Starts:
		reply.Say(s.Describe(e) + " Dice seal: " + t.Seeds.Seal())
		if t.GameID == t.MatchID {
			tell(engine.First, s.welcome(engine.First))
			tell(engine.Second, s.welcome(engine.Second))
		}
	case table.Ties, table.Resigns, table.Refuses, table.DropsOff, table.ComesBack:
		tellBoth(s.Describe(e))
	case table.Stuck:
		tell(e.Seat, "You have no legal move. Click your cup to end your turn.")
		if !t.Players[e.Seat].AtBoard() {
			tell(e.Seat.Other(), s.Describe(e))
		}
	case table.Doubles, table.Takes, table.Drops, table.Misses:
		reply.Say(s.Describe(e))
	case table.Ends, table.Leaves:
		reply.Say(s.Describe(e))
		if table.Reason(e.Text) == table.WalkedAway {
			// They may be out of earshot, or never have been near: a click has no range.
			tell(e.Seat, "You are more than 10 m from the board, so you have lost your seat. Stand nearer to play.")
		}
		if t.GameID == "" {
			return // a wait was given up
		}
		offer := "Replay and review this game: " + links.Game(t.GameID)
		if tell(engine.First, offer); t.Players[0].ID != t.Players[1].ID {
			tell(engine.Second, offer+"?seat=2")
		}
		if t.Fixture.Counts() && !t.BetweenGames() {
			tellBoth("See how the tournament stands: " + links.Tournament(t.Fixture.Tournament))
		}
	case table.Warns:
		if t.Stage == table.Waiting {
			tell(e.Seat, fmt.Sprintf("Nobody has joined. The board will be free again in %d seconds.", e.Value))
		} else {
			tell(e.Seat, fmt.Sprintf("Warning: you have %d seconds left to finish your turn or answer, or the game is abandoned.", e.Value))
		}
	}
}

func (s Set) welcome(seat engine.Seat) string {
	return fmt.Sprintf("You are player %d and play %s, from the side with the %[2]s cup. You move %s. Click what glows.",
		seat+1, s.Colour(seat), StyleOf(s.Table.Terms.Variant).Routes[seat])
}

// Links are the addresses of a board's pages.
type Links struct {
	Origin string
	// Page is the table's unguessable id.
	Page string
}

// Watch is the page that follows the table live.
func (l Links) Watch() string { return l.Origin + "/table/" + l.Page }

// Invitation is that page with the open seat on offer.
func (l Links) Invitation(code string) string { return l.Watch() + "?invitation=" + code }

// Tournament is a tournament's page.
func (l Links) Tournament(id string) string { return l.Origin + "/tournament/" + id }

// Game is a finished game's page.
func (l Links) Game(id string) string { return l.Origin + "/game/" + id }
