package tables

import (
	"context"
	"errors"
	"hash/crc64"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/feature/outsidebots"
)

// How long a bot leaves each thing to be seen before it does the next.
const (
	beforeAnswer = 500 * time.Millisecond
	beforeRoll   = 200 * time.Millisecond
	afterRoll    = 600 * time.Millisecond
	afterStep    = 250 * time.Millisecond
)

var seedTable = crc64.MakeTable(crc64.ECMA)

// BotsAct lets bots act until a person must, or a bot has finished a turn. Before each of their
// actions it calls show, with the time for which the table should be seen as it is.
func (d *Draft) BotsAct(ctx context.Context, show func(time.Duration) error) error {
	t := &d.Table
	for t.Stage == table.Playing && t.Players[t.ToAct()].IsBot() {
		seat := t.ToAct()
		// The bot is given the game and the public id, never the seeds.
		ours := d.tables.around.NewBot(t.Players[seat].OurLevel(), crc64.Checksum([]byte(t.GameID), seedTable))
		task := t.Task(seat)
		err := d.botActs(ctx, seat, ours, show)
		if refused, ok := refusal.From(err); ok {
			return errors.New("a bot was refused: " + refused.Error()) // no person can mend that
		} else if err != nil {
			return err
		}
		if t.BotsOnly() && (task == table.Choose || task == table.Finish) {
			break
		}
	}
	return nil
}

func (d *Draft) botActs(ctx context.Context, seat engine.Seat, ours bot.Bot, show func(time.Duration) error) error {
	t := &d.Table
	switch t.Task(seat) {
	case table.Throw:
		return errors.Join(show(beforeAnswer), t.Roll(seat))
	case table.Roll:
		double, err := ours.Double(ctx, t.Game)
		if double {
			return errors.Join(err, show(beforeRoll), t.Double(seat))
		}
		return errors.Join(err, show(beforeRoll), t.Roll(seat))
	case table.AnswerDouble:
		take, err := ours.Take(ctx, t.Game)
		return errors.Join(err, show(beforeAnswer), t.AnswerDouble(seat, take))
	case table.AnswerResignation:
		accept, err := ours.Accept(ctx, t.Game, t.Offer.Seat, t.Offer.Win)
		return errors.Join(err, show(beforeAnswer), t.AnswerResignation(seat, accept))
	}
	play, err := d.choosePlay(ctx, seat, ours)
	if err != nil {
		return err
	}
	err = show(afterRoll)
	for _, step := range play.Steps() {
		err = errors.Join(err, t.Step(seat, step.From, step.To), show(afterStep))
	}
	if t.Stage == table.Finished {
		return err
	}
	return errors.Join(err, t.Finish(seat))
}

// choosePlay is an outside bot's choice if one has the seat and answers, and otherwise our bot's.
func (d *Draft) choosePlay(ctx context.Context, seat engine.Seat, ours bot.Bot) (engine.Play, error) {
	t := &d.Table
	// A turn with no legal step asks nothing of a bot, so it cannot end a run of misses.
	if !t.AsksOutside(seat) || t.Task(seat) == table.Finish {
		return ours.Play(ctx, t.Game)
	}
	play, err := d.tables.outsideBots.Play(ctx, d.venue, t.Players[seat].Outside, t.Game)
	if miss, ok := errors.AsType[*outsidebots.Miss](err); ok {
		t.Miss(seat, miss.How)
		return ours.Play(ctx, t.Game)
	}
	t.Answered(seat)
	return play, err
}
