package board

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
)

// The web moves a match on to its next game while the board is silent.
func TestABoardThatHearsLateTellsOfEachGameAsItWas(t *testing.T) {
	first, _ := playing(t)
	b, game := first.board, &first.Table
	b.Told, b.Table.Players[1].Remote = game.LastEvent(), true
	ended, seal := game.GameID, game.Seeds.Seal()
	must(t, errors.Join(game.Double(engine.First), game.AnswerDouble(engine.Second, false)))
	b.draft = b.tables.Draft(b.ctx, &b.State, b.call.Venue, b.call.ObjectKey, b.call.Now.Add(40*time.Second), "")
	must(t, game.Tick())
	stored, err := json.Marshal(b.state)
	must(t, err)

	call := session.Call{Caller: b.call.Caller, Now: game.Since, State: stored, Reply: &protocol.Reply{}}
	_, err = b.Boards.Answer(t.Context(), &call)
	must(t, err)
	reply := string(call.Reply.Bytes())
	for _, want := range []string{
		"/game/" + ended + "\n", "GLOW, 1, end, " + ended[:8] + ", 1, " + ada, " wins 1 point.\n",
		"GLOW, 1, start, " + game.GameID[:8], "the next game, at 1-0. Dice seal: " + game.Seeds.Seal(),
	} {
		if !strings.Contains(reply, want) || game.GameID == ended || game.Seeds.Seal() == seal {
			t.Errorf("no %q in\n%s", want, reply)
		}
	}
}
