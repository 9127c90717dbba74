package scenario

import (
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// The commands that know about the game.
func init() {
	define(map[string]command{
		"position": {usage: "LABEL ID", least: 2, timed: true, do: onObject(func(r *run, board *region.Object, words []string) error {
			return r.SetPosition(board, words[0])
		})},
		"autoplay": {usage: "LABEL", least: 1, timed: true, do: onObject(func(r *run, board *region.Object, _ []string) error {
			return r.Autoplay(board)
		})},
		"glows": {usage: "AVATAR LABEL", least: 2, observes: true, do: onBoth(func(r *run, a *region.Avatar, board *region.Object, _ []string) error {
			parts, err := r.Glowing(a, board)
			if err == nil {
				r.print("glows " + board.Label + ": [" + strings.Join(parts, " ") + "]")
			}
			return err
		})},
		"stored": {usage: "LABEL", least: 1, observes: true, do: onObject(func(r *run, board *region.Object, _ []string) error {
			state, err := r.Inspect(board)
			if err == nil {
				r.print("stored " + board.Label + ": " + state.Position)
			}
			return err
		})},
	})
}
