package board

import (
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

// beforeAutoTurn is how long a board waits to call for the next automatic turn.
const beforeAutoTurn = 300 * time.Millisecond

// automatic reports whether Auto Play takes the next step of a seat that stands at the board.
func automatic(t *table.Table, seat engine.Seat) bool {
	return t.Automatic(seat) && t.Players[seat].AtBoard()
}

// autoSeat is such a seat, or Nobody.
func (b *board) autoSeat() engine.Seat {
	for _, seat := range []engine.Seat{engine.First, engine.Second} {
		if automatic(&b.Table, seat) {
			return seat
		}
	}
	return engine.Nobody
}

// autoPlay sends automatic steps as timed frames, with a bot's answer to them. A reply holds one such
// turn at most, so that the players can still click, and watchers on the web can follow.
func (b *board) autoPlay() error {
	t := &b.Table
	// The board's share in the dice must be drawn after they are sealed, so it takes another request.
	for seat := b.autoSeat(); seat != engine.Nobody && !b.autoPlayed && !t.Began.Equal(b.call.Now); seat = b.autoSeat() {
		if err := b.showAndPause(t.AutoPause(seat)); err != nil {
			return err
		}
		b.autoPlayed = t.Task(seat) == table.Finish
		if err := t.AutoStep(seat); err != nil {
			return err
		}
		if err := b.botsPlay(); err != nil {
			return err
		}
	}
	return nil
}
