package board

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// avatarCentre is ATTACH_AVATAR_CENTER, the one point that does not move with a limb.
const avatarCentre = 40

// adviseWearer explains whatever will look wrong about a board that has just been put on.
func (b *board) adviseWearer() {
	if b.call.AttachPoint != avatarCentre {
		b.call.Reply.OwnerSay(text.New("worn.wrong-point"))
	}
	if b.Settings.Dress.Size > model.LargestWorn {
		b.call.Reply.OwnerSay(text.New("worn.smaller", "worn", theme.SizeLabel(model.LargestWorn), "rezzed", theme.SizeLabel(b.Settings.Dress.Size)))
	}
}

// carriedOff ends what was going on when the wearer puts the board on, takes it off, teleports
// or leaves a player behind.
func (b *board) carriedOff() error {
	t := &b.Table
	if t.Occupied() && t.SeatOf(b.call.Owner) == engine.Nobody {
		b.say(text.New("worn.carried-off"))
	}
	return t.ResetBy(b.call.Owner, table.TookBoard)
}
