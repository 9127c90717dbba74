package table

import (
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/random"
)

// Invite opens a waiting player's other seat to the web, and returns the code that lets a guest take it.
func (t *Table) Invite() (string, error) {
	if t.Stage != Waiting {
		return "", errNobodyWaits
	}
	if t.Invitation == "" {
		t.Invitation = random.ID(t.around.Random)
	}
	return t.Invitation, nil
}

// HearsFromWeb reports whether someone on the web has a seat here, or is waited for.
func (t *Table) HearsFromWeb() bool {
	return t.Occupied() && (t.Invitation != "" || t.Players[0].Remote || t.Players[1].Remote || t.Awaited().Remote)
}

// Away reports whether a seat's browser has dropped off.
func (t *Table) Away(seat engine.Seat) bool { return t.Occupied() && !t.BackBy[seat].IsZero() }

// DropOff starts the countdown for a seat whose browser has gone.
func (t *Table) DropOff(seat engine.Seat, grace time.Duration) {
	t.BackBy[seat] = t.around.Now.Add(grace)
	t.tell(Event{Kind: DropsOff, Seat: seat, Value: int(grace.Seconds())})
}

// ComeBack ends that countdown.
func (t *Table) ComeBack(seat engine.Seat) {
	t.BackBy[seat] = time.Time{}
	t.tell(Event{Kind: ComesBack, Seat: seat})
}

// firstAway is the seat whose countdown ends first, or Nobody.
func (t *Table) firstAway() engine.Seat {
	switch {
	case t.Away(engine.First) && !(t.Away(engine.Second) && t.BackBy[1].Before(t.BackBy[0])):
		return engine.First
	case t.Away(engine.Second):
		return engine.Second
	}
	return engine.Nobody
}
