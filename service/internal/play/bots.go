package play

import (
	"context"
	"errors"
	"hash/crc64"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// How long a bot leaves each thing to be seen before it does the next.
const (
	beforeAnswer = 500 * time.Millisecond
	beforeRoll   = 200 * time.Millisecond
	afterRoll    = 600 * time.Millisecond
	afterStep    = 250 * time.Millisecond
)

var seedTable = crc64.MakeTable(crc64.ECMA)

// botsAct lets bots act until a person must, or a bot has finished a turn. Before each of their
// actions it calls show, with the time for which the table should be seen as it is.
func (s *sitting) botsAct(ctx context.Context, show func(time.Duration) error) error {
	t := &s.Table
	for t.Stage == table.Playing && t.Players[t.ToAct()].IsBot() {
		seat := t.ToAct()
		// The bot is given the game and the public id, never the seeds.
		mind := bot.Bot{Level: t.Players[seat].OurLevel(), Seed: crc64.Checksum([]byte(t.GameID), seedTable), Unhurried: s.tables.Unhurried}
		task := t.Task(seat)
		if err := s.botActs(ctx, seat, mind, show); err != nil {
			return err
		}
		if t.BotsOnly() && (task == table.Choose || task == table.Finish) {
			break
		}
	}
	return nil
}

func (s *sitting) botActs(ctx context.Context, seat engine.Seat, mind bot.Bot, show func(time.Duration) error) error {
	t := &s.Table
	switch t.Task(seat) {
	case table.Throw:
		return errors.Join(show(beforeAnswer), t.Roll(seat))
	case table.Roll:
		double, err := mind.Double(ctx, t.Game)
		if double {
			return errors.Join(err, show(beforeRoll), t.Double(seat))
		}
		return errors.Join(err, show(beforeRoll), t.Roll(seat))
	case table.AnswerDouble:
		take, err := mind.Take(ctx, t.Game)
		return errors.Join(err, show(beforeAnswer), t.AnswerDouble(seat, take))
	case table.AnswerResignation:
		accept, err := mind.Accept(ctx, t.Game, t.Offer.Seat, t.Offer.Win)
		return errors.Join(err, show(beforeAnswer), t.AnswerResignation(seat, accept))
	}
	play, err := s.choosePlay(ctx, seat, mind)
	err = errors.Join(err, show(afterRoll))
	for _, step := range play.Steps() {
		err = errors.Join(err, t.Step(seat, step.From, step.To), show(afterStep))
	}
	if t.Stage == table.Finished {
		return err
	}
	return errors.Join(err, t.Finish(seat))
}
