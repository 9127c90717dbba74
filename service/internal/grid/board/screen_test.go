package board

import (
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

func TestBoardThatAnEarlierEditionDrewIsDrawnWholeOnce(t *testing.T) {
	b := newVenue(t).rez()
	b.call.Fresh = true
	must(t, b.answer())
	shown := b.Screen.Number
	b.call.Fresh, b.Screen.Edition = false, 0
	for _, want := range []int{len(model.Board{}.Prims()), 0} {
		b.call.Reply = &protocol.Reply{}
		must(t, b.answer())
		if got := strings.Count(string(b.call.Reply.Bytes()), "prim|"); got != want || b.Screen.Number != shown {
			t.Errorf("%d prims are drawn as picture %d, want %d as picture %d", got, b.Screen.Number, want, shown)
		}
	}
}
