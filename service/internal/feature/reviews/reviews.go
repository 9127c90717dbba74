// Package reviews keeps finished games and reads them back: to replay them, to have the bot judge
// them, and to count their dice. A game in progress is never stored as a game, so nothing here can
// see one.
package reviews

import (
	"context"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Reviews has the finished games of every venue, and has each judged once.
type Reviews struct {
	db    *store.DB
	now   func() time.Time
	judge Judge
	share float64

	// These belong to Work.
	restUntil  time.Time
	writesSeen int64
	lookedLast bool
}

// Judge reviews a game, and rolls one of its decisions out.
type Judge struct {
	Review     func(context.Context, engine.Record) (bot.Review, error)
	LookDeeper func(context.Context, engine.Record, int, bot.Decision) (bot.RolloutResult, error)
}

// New returns the games in a database. Share is the part of one processor that goes to deeper
// looks, and to reviews which nobody waits for. With 0, only what is asked for is done, with no rests.
func New(db *store.DB, now func() time.Time, judge Judge, share float64) *Reviews {
	return &Reviews{db: db, now: now, judge: judge, share: share}
}
