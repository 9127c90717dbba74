package board

import (
	"slices"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/grid/model"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// doubleClickTime is the usual limit of the desktop systems.
const doubleClickTime = 500 * time.Millisecond

// lastClick is what tells the second half of a double click from a new click.
type lastClick struct {
	Avatar string       `json:"avatar"`
	Scene  int          `json:"scene"`
	At     time.Time    `json:"at"`
	Target model.Target `json:"target"`
	// Prims are the pieces that it landed on or sent off. They may still be under the pointer, though
	// they already stand for another place.
	Prims []string `json:"prims,omitempty"`
}

// noteClick remembers a click that has changed the picture from before.
func (s *screen) noteClick(touch protocol.Touch, target model.Target, before model.Board, now time.Time) {
	s.Clicked = lastClick{Avatar: touch.Avatar.Key, Scene: touch.Scene, At: now, Target: target}
	if target.Part == model.Point || target.Part == model.Bar || target.Part == model.Tray {
		s.Clicked.Prims = before.Travellers(&s.Shown)
	}
	if before.Locate(touch.Prim, -1, -1, -1) == target && target.Part != model.None {
		s.Clicked.Prims = append(s.Clicked.Prims, touch.Prim)
	}
}

// repeatedBy reports whether a click is in the same place, and either followed at once or was made
// before the board showed the effect. Clicks carry no time, and may have waited for the throttle.
func (c lastClick) repeatedBy(touch protocol.Touch, target model.Target, now time.Time) bool {
	return touch.Avatar.Key == c.Avatar && (target == c.Target || slices.Contains(c.Prims, touch.Prim)) &&
		(touch.Scene == c.Scene || now.Sub(c.At) < doubleClickTime)
}
