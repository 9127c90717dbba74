// Package outside lets other people's programs choose plays: the format that they are sent, the
// call, and each venue's register of them.
package outside

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/outbound"
)

// Patience is how long a bot has to answer: half the time after which a board repeats its request.
const Patience = 3 * time.Second

// A Miss is a turn for which a bot gave no usable answer.
type Miss struct {
	// Notice is for players, and follows the bot's name. Cause may name its host, so it is only
	// for its owner.
	Notice string
	Cause  error
}

func (m *Miss) Error() string { return m.Cause.Error() }

// Ask posts the turn of a game that is Moving to a bot, and gives its choice. What goes wrong at the
// bot's end is a *Miss. A turn with no legal step is not posted.
func Ask(ctx context.Context, client *outbound.Client, address string, g engine.Game) (engine.Play, error) {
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
	patient, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	answer, err := client.Post(patient, address, question)
	switch {
	case ctx.Err() != nil: // the caller has gone, which is not the bot's fault
		return engine.Play{}, ctx.Err()
	case err != nil && patient.Err() != nil:
		return engine.Play{}, &Miss{"did not answer in time", fmt.Errorf("no answer came within %s", Patience)}
	case errors.Is(err, outbound.ErrTooLarge):
		return engine.Play{}, &Miss{"gave an oversized answer", err}
	case err != nil:
		return engine.Play{}, &Miss{"gave no answer", err}
	}
	index, err := readChoice(answer, len(plays))
	if err != nil {
		return engine.Play{}, &Miss{"gave an invalid answer", err}
	}
	return plays[index], nil
}
