package play

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

const (
	// ExpireEvery is how often Expire should run.
	ExpireEvery = 6 * time.Hour
	// gameLife is how long a game outlasts its board's silence. A board in play calls at least
	// once in its idle limit, so one that is silent for this long has gone.
	gameLife = 24 * time.Hour
)

// Expire ends the games of boards that have vanished, with no loss to either player, and in time
// cuts their records down to their settings.
func (ts *Tables) Expire(ctx context.Context) error {
	silent, err := ts.Records.Silent(ctx, object.Board, gameLife)
	for _, id := range silent {
		err = errors.Join(err, ts.update(ctx, id, "", func(s *sitting, record *object.Record) error {
			if s.Table.Stage == table.Idle || ts.Now().Sub(time.Unix(record.ChangedAt, 0)) < gameLife {
				return object.Unchanged
			}
			s.Table.Reset()
			return nil
		}))
	}
	return errors.Join(err, ts.Records.Shelve(ctx, object.Board, settingsOnly))
}

func settingsOnly(stored []byte) ([]byte, error) {
	s, err := ReadState(stored)
	if err != nil {
		return nil, err
	}
	s.Table, s.Wishes, s.Screen, s.Told = table.Table{}, nil, scene.Screen{}, 0
	return json.Marshal(s)
}
