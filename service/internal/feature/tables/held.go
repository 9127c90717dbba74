package tables

import (
	"context"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Nothing tells the service that a board has been taken away. So one that people are at calls at least
// once in each Heartbeat, and one that has been silent for longer holds nobody.
const (
	Heartbeat = time.Minute
	goneAfter = Heartbeat + 30*time.Second
)

// BoardHeldBy names a board of a venue and region at which an avatar has a seat, besides the one with this record.
func (ts *Tables) BoardHeldBy(ctx context.Context, venue int64, region, avatar, besides string) (name string, held bool, err error) {
	boards, err := store.Get(ctx, ts.db, func(tx *store.Tx) ([]store.Object, error) {
		return tx.StandingObjectsNaming(venue, records.Board, region, avatar, besides, ts.Now().Add(-goneAfter))
	})
	for _, record := range boards {
		state, err := ReadState(record.State)
		if err != nil {
			return "", false, err
		}
		t := &state.Table
		if seat := t.SeatOf(avatar); t.Occupied() && seat != engine.Nobody && t.Players[seat].AtBoard() && !t.Away(seat) {
			return record.Name, true, nil
		}
	}
	return "", false, err
}
