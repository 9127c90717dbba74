package leagues

import (
	"errors"
	"fmt"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// Unreadable makes a refusal of a report that package scoreboard could not read. Other errors stay as they are.
func Unreadable(err error) error {
	unreadable, ok := errors.AsType[*scoreboard.UnreadableError](err)
	if !ok {
		return err
	}
	var lines []text.Message
	for _, p := range unreadable.Problems {
		line := text.New(text.ID("report.cause", p.Cause), "a", p.A, "b", p.B)
		if p.Line.Number != 0 {
			line = text.New("report.line", "number", p.Line.Number, "cause", line, "text", fmt.Sprintf("%.80q", p.Line.Text))
		}
		lines = append(lines, line)
	}
	if unreadable.More > 0 {
		lines = append(lines, text.New("report.more", "count", unreadable.More))
	}
	return refusal.Invalid.Because(text.Lines(lines...))
}
