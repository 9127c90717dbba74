package store

import "time"

// WebSeat names a player who sits at a table from the web.
type WebSeat struct {
	ObjectID string
	Player   string
}

// LeaseSeat gives a connection's word that a seat is attended until the given time. It returns
// how far the seat's leases reached before, or the zero time if it had none.
func (tx *Tx) LeaseSeat(connection string, seat WebSeat, now, until time.Time) (before time.Time, err error) {
	var reached int64
	err = tx.scan("SELECT coalesce(max(ends_at), 0) FROM seat_leases WHERE object_id = ? AND player = ?",
		[]any{seat.ObjectID, seat.Player}, &reached)
	if err != nil {
		return before, err
	}
	if reached > 0 {
		before = time.Unix(reached, 0)
	}
	if err := tx.ForgetSeat(seat, now); err != nil {
		return before, err
	}
	_, err = tx.exec(`INSERT INTO seat_leases (id, object_id, player, ends_at) VALUES (?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET object_id = excluded.object_id, player = excluded.player, ends_at = excluded.ends_at`,
		connection, seat.ObjectID, seat.Player, until.Unix())
	return before, err
}

// LapsedSeat is a seat whose leases have all run out.
type LapsedSeat struct {
	WebSeat
	EndedAt int64
}

// LapsedSeats lists them.
func (tx *Tx) LapsedSeats(now time.Time) (seats []LapsedSeat, err error) {
	err = tx.orm.Raw(`SELECT object_id, player, max(ends_at) AS ended_at FROM seat_leases
		GROUP BY object_id, player HAVING max(ends_at) < ? ORDER BY object_id, player`, now.Unix()).Scan(&seats).Error
	return seats, err
}

// ForgetSeat removes a seat's leases that have run out.
func (tx *Tx) ForgetSeat(seat WebSeat, now time.Time) error {
	_, err := tx.exec("DELETE FROM seat_leases WHERE object_id = ? AND player = ? AND ends_at < ?", seat.ObjectID, seat.Player, now.Unix())
	return err
}

// EraseSeats ends a player's leases on a venue's seats.
func (tx *Tx) EraseSeats(venue int64, player string) error {
	_, err := tx.exec("DELETE FROM seat_leases WHERE player = ? AND object_id IN (SELECT id FROM objects WHERE venue_id = ?)", player, venue)
	return err
}
