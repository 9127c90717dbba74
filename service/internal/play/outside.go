package play

import (
	"context"
	"errors"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/outside"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// choosePlay is an outside bot's choice if one has the seat and answers, and otherwise our bot's.
func (s *sitting) choosePlay(ctx context.Context, seat engine.Seat, ours bot.Bot) (engine.Play, error) {
	t := &s.Table
	// A turn with no legal step asks nothing of a bot, so it cannot end a run of misses.
	if !t.AsksOutside(seat) || t.Task(seat) == table.Finish {
		return ours.Play(ctx, t.Game)
	}
	play, err := s.tables.Outside.Play(ctx, s.venue, t.Players[seat].Outside, t.Game)
	if miss, ok := errors.AsType[*outside.Miss](err); ok {
		t.Miss(seat, miss.Notice)
		return ours.Play(ctx, t.Game)
	}
	t.Answered(seat)
	return play, err
}
