package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

const (
	mostWebTables   = 200 // at one venue
	mostPerPlayer   = 5   // of those, under way
	webTableLife    = time.Hour
	errVenueCrowded = table.Refusal("Every table at this venue is taken. Please try again in a few minutes.")

	// ExpireEvery is how often Expire should run.
	ExpireEvery = 10 * time.Minute
)

// List reads up to limit of a venue's tables of one kind, the last changed first.
func (h *Hub) List(ctx context.Context, venue int64, kind string, limit int) (sights []Sight, err error) {
	err = h.db.Read(ctx, func(tx *store.Tx) error {
		records, err := tx.Objects(venue, kind, limit)
		sights = make([]Sight, len(records))
		for i := 0; i < len(records) && err == nil; i++ {
			sights[i], err = h.sight(tx, records[i])
		}
		return err
	})
	return sights, err
}

// InUse reports whether people or bots are playing, or someone waits to.
func (s Sight) InUse() bool {
	return s.Table.Stage == table.Waiting || s.Table.Stage == table.Playing || s.Table.BetweenGames()
}

// deserted reports whether everyone has dropped off before a move was made. Such a table costs
// nothing to set up, so it must not keep others out.
func (s Sight) deserted() bool {
	t := &s.Table
	for seat, p := range t.Players {
		if p.Remote && !t.Away(engine.Seat(seat)) {
			return false
		}
	}
	return t.Occupied() && t.Log == "" && t.GameID == t.MatchID
}

// WebTables reads all of a venue's tables that have no board.
func (h *Hub) WebTables(ctx context.Context, venue int64) ([]Sight, error) {
	return h.List(ctx, venue, play.WebTable, mostWebTables)
}

// Start sets up a table with no board, and returns its page. The host faces the bot given
// or, with none, waits for a friend.
func (h *Hub) Start(ctx context.Context, venue int64, host, bot table.Player, terms table.Terms) (page string, err error) {
	others, err := h.WebTables(ctx, venue)
	if err != nil {
		return "", err
	}
	now := h.tables.Now()
	err = h.db.Write(ctx, func(tx *store.Tx) error {
		if err := checkShare(tx, venue, host.ID, others); err != nil {
			return err
		}
		if err := makeRoom(tx, venue, others); err != nil {
			return err
		}
		var record object.Record
		record, page, err = h.tables.AddWebTable(tx, venue, func(t *table.Table) error { return seatHost(t, host, bot, terms) })
		if err != nil {
			return err
		}
		// A host who never connects drops off like any other.
		_, err := tx.LeaseSeat(auth.NewID(h.tables.Chance), store.WebSeat{ObjectID: record.ID, Player: host.ID}, now, now.Add(leaseTime))
		return err
	})
	return page, err
}

// checkShare refuses a player who has their share of tables. To keep the write short it goes by
// those that were read before it, and takes any newer one that names the player to be under way.
func checkShare(tx *store.Tx, venue int64, player string, read []Sight) error {
	ids, err := tx.ObjectsMentioning(venue, play.WebTable, player)
	if err != nil {
		return err
	}
	held := len(ids)
	for _, s := range read {
		if slices.Contains(ids, s.Record.ID) && (!s.Table.Occupied() || s.Table.SeatOf(player) == engine.Nobody) {
			held--
		}
	}
	if held >= mostPerPlayer {
		return table.Refusal(fmt.Sprintf("You have %d games going here. Finish or leave one of them first.", held))
	}
	return nil
}

func seatHost(t *table.Table, host, bot table.Player, terms table.Terms) error {
	if bot.IsBot() {
		return t.Sit([2]table.Player{host, bot}, terms)
	}
	if err := t.Wait(host, terms); err != nil {
		return err
	}
	_, err := t.Invite()
	return err
}

// makeRoom, at a full venue, clears away the free table that has been still for longest.
func makeRoom(tx *store.Tx, venue int64, read []Sight) error {
	count, err := tx.CountRecords(venue, play.WebTable)
	if err != nil || count < mostWebTables {
		return err
	}
	for _, s := range slices.Backward(read) {
		if s.InUse() && !s.deserted() {
			continue
		}
		if cleared, err := clearAway(tx, s.Record); cleared || err != nil {
			return err
		}
	}
	return errVenueCrowded
}

// clearAway deletes a table, unless it has changed since it was read.
func clearAway(tx *store.Tx, record object.Record) (bool, error) {
	version, _, err := tx.ObjectVersions(record.ID)
	if err != nil || version != record.Version {
		return false, ignoreGone(err)
	}
	return true, tx.DeleteObject(record.ID)
}

// Expire clears away the web tables at which nothing has happened for an hour, also those of bots
// whose tournament no longer wants their match. Their games stay.
func (h *Hub) Expire(ctx context.Context) error {
	now := h.tables.Now()
	var ids []string
	failures := []error{h.db.Read(ctx, func(tx *store.Tx) (err error) {
		ids, err = tx.ObjectsChangedBetween(play.WebTable, time.Time{}, now.Add(-webTableLife))
		return err
	})}
	for _, id := range ids {
		failures = append(failures, ignoreGone(h.expire(ctx, id, now)))
	}
	return errors.Join(failures...)
}

func (h *Hub) expire(ctx context.Context, id string, now time.Time) error {
	record, err := h.tables.Records.Get(ctx, id)
	if err != nil {
		return err
	}
	state, err := h.tables.Read(record)
	switch {
	case err != nil:
		return err
	case state.Table.Occupied():
		// The service was down, or the seats never had a lease. The table's own clock gives them fair warning.
		return h.change(ctx, record, "", func(s Sight) error { return s.keepTime(now) })
	}
	return h.db.Write(ctx, func(tx *store.Tx) error {
		_, err := clearAway(tx, record)
		return err
	})
}
