package live

import (
	"crypto/rand"
	"errors"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/play"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// FuzzCommand gives any line to a player who has a roll to play. It is obeyed or refused, never a fault.
func FuzzCommand(f *testing.F) {
	for _, line := range []string{
		"", "roll game 12ab", "STEP game 24/18*", "step game bar off", "click game 99", "move game 24/13", "move game 8/2 6/1(9)",
		"resign game 3", "join code Zoë", "join", "cancel", "quit game", "rematch game", "undo game\r\n", "\xff\x00", "İ game",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		state, _ := play.ReadState(nil)
		s, dice := Sight{State: state}, []int{6, 5}
		s.Table.Surround(table.Surroundings{
			Now: time.Now(), Chance: rand.Reader, NewID: func() string { return "game" },
			Die: func() (die int, _ bool) { die, dice = dice[0], append(dice[1:], 1); return die, true },
		})
		players := [2]table.Player{{ID: "a", Guest: true, Remote: true}, {ID: "b", Guest: true, Remote: true}}
		if err := errors.Join(s.Table.Sit(players, table.Terms{}), s.Table.Roll(0), s.Table.Roll(1)); err != nil {
			t.Fatal(err)
		}
		o, err := parse(line)
		if err == nil {
			o.seed()
			err = o.apply(s, Visitor{Guest: "a"})
		}
		if _, refused := errors.AsType[table.Refusal](err); err != nil && !refused {
			t.Fatalf("%q is a fault: %v", line, err)
		}
		encode(s.view(0, s.Table.Recent))
	})
}
