// Package outsidebots lets other people's programs choose plays: the format that they are sent, the
// call, and each venue's register of them.
package outsidebots

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/platform/safehttp"
)

// Timeout is how long a bot has to answer: half the time after which a board repeats its request.
const Timeout = 3 * time.Second

// A Miss is a turn for which a bot gave no usable answer.
type Miss struct {
	// How is for players. Cause may name its host, so it is only for its owner.
	How   table.Miss
	Cause text.Message
}

func (m *Miss) Error() string { return m.Cause.String() }

// Ask posts the turn of a game that is Moving to a bot, and gives its choice. What goes wrong at the
// bot's end is a *Miss. A turn with no legal step is not posted.
func Ask(ctx context.Context, client *safehttp.Client, address string, g engine.Game) (engine.Play, error) {
	plays, err := g.Plays()
	if err != nil {
		return engine.Play{}, err
	}
	if len(plays[0].Steps()) == 0 {
		return plays[0], nil
	}
	question, err := json.Marshal(describe(g, plays))
	if err != nil {
		return engine.Play{}, err
	}
	patient, cancel := context.WithTimeout(ctx, Timeout)
	defer cancel()
	answer, err := client.Post(patient, address, question)
	switch {
	case ctx.Err() != nil: // the caller has gone, which is not the bot's fault
		return engine.Play{}, ctx.Err()
	case err != nil && patient.Err() != nil:
		return engine.Play{}, &Miss{table.Late, text.New("outside-bot.miss.late", "limit", Timeout)}
	case errors.Is(err, safehttp.ErrTooLarge):
		return engine.Play{}, &Miss{table.Oversized, text.Plain(err)}
	case err != nil:
		return engine.Play{}, &Miss{table.Silent, text.Plain(err)}
	}
	index, err := readChoice(answer, len(plays))
	if err != nil {
		return engine.Play{}, err
	}
	return plays[index], nil
}
