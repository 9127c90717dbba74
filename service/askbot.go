package service

import (
	"context"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/feature/outsidebots"
	"github.com/glowgammon/glowgammon/service/internal/platform/safehttp"
)

var unguarded = safehttp.New(true)

// AskBot asks the outside bot at an address for its play in a game that is Moving, in the format
// and within the limits of a table. Unlike a table it always reaches private and loopback
// addresses, so the address must be the caller's own choice.
func AskBot(ctx context.Context, address string, g engine.Game) (engine.Play, error) {
	return outsidebots.Ask(ctx, unguarded, address, g)
}
