package service

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// Aim is a spot on a board, as a viewer reports a click on it.
type Aim struct {
	Prim string
	Face int
	S, T float64
}

// Inspection is what the service has stored of a board.
type Inspection struct {
	// Playing is true from a game's start to its end.
	Playing bool
	// Finished is true while the board shows a game that has ended.
	Finished bool
	// Awaited is the keys of the avatars whose click or answer the game waits for.
	Awaited []string
	// Position is the Position ID with player 1 on roll, this turn's steps included.
	Position string
}

// rehearsedBoard loads a board for a simulation. A real service lets nobody look in or reach in.
func (s *Service) rehearsedBoard(ctx context.Context, objectKey string) (record store.Object, state *play.State, err error) {
	if s.config.Rehearsal == nil {
		return record, nil, errors.New("only a rehearsal can reach into a board")
	}
	err = s.db.Read(ctx, func(tx *store.Tx) (err error) {
		record, err = tx.ObjectByKey(objectKey)
		return err
	})
	if err != nil {
		return record, nil, fmt.Errorf("the service does not know this board: %w", err)
	}
	state, err = play.ReadState(record.State)
	return record, state, err
}

// Inspect tells a rehearsal how the game stands on the board with this object key.
func (s *Service) Inspect(ctx context.Context, objectKey string) (Inspection, error) {
	_, state, err := s.rehearsedBoard(ctx, objectKey)
	if err != nil {
		return Inspection{}, err
	}
	stage := state.Table.Stage
	found := Inspection{Playing: stage == table.Playing, Finished: stage == table.Finished, Position: state.Set(false).Position().ID()}
	for seat, p := range state.Table.Players {
		if p.AtBoard() && state.Table.Task(engine.Seat(seat)) != table.Nothing {
			found.Awaited = append(found.Awaited, p.ID)
		}
	}
	return found, nil
}

// SetPosition, in a rehearsal, makes a board's game in progress this Position ID, player 1 about
// to roll. The board shows it after its next request.
func (s *Service) SetPosition(ctx context.Context, objectKey, id string) error {
	record, _, err := s.rehearsedBoard(ctx, objectKey)
	if err != nil {
		return err
	}
	return s.tables.Change(ctx, record.ID, "", func(state *play.State) error { return state.Table.Arrange(id) })
}

// Aim tells a rehearsal where an avatar would click for each of these parts of a board: cup, cube,
// undo, quit, help, set, bar, off, point:N in the avatar's own numbers, or "" for the bare board.
func (s *Service) Aim(ctx context.Context, objectKey, avatarKey string, parts ...string) ([]Aim, error) {
	_, state, err := s.rehearsedBoard(ctx, objectKey)
	if err != nil {
		return nil, err
	}
	seat := max(state.Table.SeatOf(avatarKey), engine.First)
	aims := make([]Aim, len(parts))
	for i, part := range parts {
		target, err := targetNamed(part, state.Set(false).Variant(), seat)
		if err != nil {
			return nil, err
		}
		aim := &aims[i]
		aim.Prim, aim.Face, aim.S, aim.T = state.Screen.Shown.Aim(target)
	}
	return aims, nil
}

func targetNamed(part string, v engine.Variant, seat engine.Seat) (look.Target, error) {
	target, known := map[string]look.Target{
		"":     {},
		"cube": {Part: look.DoublingCube},
		"set":  {Part: look.Set},
		"cup":  {Part: look.Cup, Seat: int(seat)},
		"undo": {Part: look.Undo, Seat: int(seat)},
		"quit": {Part: look.Quit, Seat: int(seat)},
		"help": {Part: look.Help, Seat: int(seat)},
		"bar":  scene.TargetOf(v, seat, engine.Bar),
		"off":  scene.TargetOf(v, seat, engine.Off),
	}[part]
	if known {
		return target, nil
	}
	number, isPoint := strings.CutPrefix(part, "point:")
	if point, err := strconv.Atoi(number); isPoint && err == nil && point >= 1 && point <= 24 {
		return scene.TargetOf(v, seat, point), nil
	}
	return target, fmt.Errorf("a board has no part %q: use cup, cube, undo, quit, help, set, bar, off or point:1 to point:24", part)
}
