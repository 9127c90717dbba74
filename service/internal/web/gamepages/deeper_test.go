package gamepages

import (
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine/bot"
)

func TestAFindingClaimsNoMoreThanItsIntervals(t *testing.T) {
	play := func(name string, behind float64, made bool) bot.RolledPlay {
		return bot.RolledPlay{Play: name, Behind: bot.Estimate{Value: behind, Margin: 0.02}, Made: made}
	}
	for want, plays := range map[string][]bot.RolledPlay{
		"The play made is the best, by 0.030":     {play("a", 0, true), play("b", 0.03, false)},
		"The play made and c are too close":       {play("a", 0, true), play("b", 0.03, false), play("c", 0.01, false)},
		"The play made and a are too close":       {play("a", 0, false), play("b", 0.01, true)},
		"a is better than the play made, by 0.05": {play("a", 0, false), play("b", 0.01, false), play("c", 0.05, true)},
	} {
		if got := playFinding(plays).String(); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	cube := bot.RolledCube{Doubling: bot.Estimate{Value: 0.01, Margin: 0.02}, Taking: bot.Estimate{Value: -0.1, Margin: 0.02}}
	if got := cubeFinding(cube).String(); !strings.HasPrefix(got, "The double is too close") || !strings.Contains(got, "It is a drop, by 0.100") {
		t.Errorf("got %q", got)
	}
}
