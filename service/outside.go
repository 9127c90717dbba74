package service

import (
	"context"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/outbound"
	"github.com/glowgammon/glowgammon/service/internal/outside"
	"github.com/glowgammon/glowgammon/service/internal/web/bots"
)

// addOutsideBots lets owners register bots, and tables ask them.
func (s *Service) addOutsideBots() {
	s.tables.Outside = &outside.Register{DB: s.db, Client: s.outbound, Now: s.now, Chance: s.chance}
	bots.Add(s.site, s.tables.Outside)
}

var unguarded = outbound.New(true)

// AskBot asks the outside bot at an address for its play in a game that is Moving, in the format
// and within the limits of a table. Unlike a table it always reaches private and loopback
// addresses, so the address must be the caller's own choice.
func AskBot(ctx context.Context, address string, g engine.Game) (engine.Play, error) {
	return outside.Ask(ctx, unguarded, address, g)
}
