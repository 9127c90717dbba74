package play

import (
	"fmt"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// avatarCentre is ATTACH_AVATAR_CENTER, the one point that does not move with a limb.
const avatarCentre = 40

// adviseWearer explains whatever will look wrong about a board that has just been put on.
func (b board) adviseWearer() {
	if b.call.AttachPoint != avatarCentre {
		b.call.Reply.OwnerSay("I float level in front of you only on Avatar Center. Detach me, right-click me in your " +
			"inventory and choose Attach To > Avatar Center. From then on, use Add.")
	}
	if b.Settings.Dress.Size > look.LargestWorn {
		b.call.Reply.OwnerSay(fmt.Sprintf("While worn I show at size %s, the largest that can be worn. On the ground I am %s again.",
			look.SizeLabel(look.LargestWorn), look.SizeLabel(b.Settings.Dress.Size)))
	}
}

// carriedOff ends what was going on when the wearer puts the board on, takes it off, teleports
// or leaves a player behind.
func (b board) carriedOff() error {
	t := &b.Table
	if !t.Occupied() {
		t.Reset()
		return nil
	}
	if seat := t.SeatOf(b.call.Owner); seat != engine.Nobody {
		return t.Leave(seat, table.TookBoard)
	}
	b.call.Reply.Say("The board has been carried off, so the game is over and nobody scores.")
	t.Reset()
	return nil
}
