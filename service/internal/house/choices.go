package house

import (
	"fmt"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/look"
)

// Choice is one button of a setting, and the settings that it leads to.
type Choice struct {
	Label    string
	Settings Settings
}

var (
	demoGaps = []time.Duration{0, time.Minute, 5 * time.Minute, time.Hour, 2 * time.Hour}
	restarts = []time.Duration{0, 10 * time.Second, 30 * time.Second, time.Minute, 2 * time.Minute}
)

// Choices says how the setting with this button stands, and lists what it can become.
func Choices(setting string, s Settings) (now string, choices []Choice) {
	dress := &s.Dress
	switch setting {
	case "THEMES":
		now = "your own mix"
		for _, theme := range look.Themes {
			themed := s
			if themed.Dress = theme.On(s.Dress); themed == s {
				now = theme.Name
			}
			choices = append(choices, Choice{theme.Name, themed})
		}
		return now, choices
	case "PLAYER 1":
		return vary(&s, &dress.Player[0], look.Colours, word)
	case "PLAYER 2":
		return vary(&s, &dress.Player[1], look.Colours, word)
	case "FRAME":
		return vary(&s, &dress.Frame, look.Materials, word)
	case "BOARD":
		return vary(&s, &dress.Board, look.Materials, word)
	case "LINING":
		return vary(&s, &dress.Lining, look.Colours, word)
	case "TITLE":
		return vary(&s, &dress.Title, look.Colours, word)
	case "TEXT COL":
		return vary(&s, &dress.Text, look.Colours, word)
	case "TEXT LEN":
		return vary(&s, &s.Text, []TextLength{Full, Brief, None}, word)
	case "SIZE":
		return vary(&s, &dress.Size, look.Sizes, look.SizeLabel)
	case "TIMER":
		_, gaps := vary(&s, &s.DemoGap, demoGaps, gapLabel)
		_, pauses := vary(&s, &s.Restart, restarts, restartLabel)
		return s.Timers(), append(gaps, pauses...)
	}
	return "", nil
}

// vary lists the settings with each value in one of their fields.
func vary[T any](s *Settings, field *T, values []T, label func(T) string) (now string, choices []Choice) {
	kept := *field
	for _, value := range values {
		*field = value
		choices = append(choices, Choice{label(value), *s})
	}
	*field = kept
	return label(kept), choices
}

func word[T ~string](value T) string { return string(value) }

// Timers gives the labels of both timers.
func (s Settings) Timers() string { return gapLabel(s.DemoGap) + ", " + restartLabel(s.Restart) }

func gapLabel(gap time.Duration) string {
	if gap == 0 {
		return "No demos"
	}
	return fmt.Sprintf("%.0fmin gaps", gap.Minutes())
}

func restartLabel(pause time.Duration) string {
	if pause == 0 {
		return "No restart"
	}
	return fmt.Sprintf("%.0fs restart", pause.Seconds())
}
