package arena

import (
	"flag"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

var moneyCubes = flag.Int("cubes", 50, "how many money positions' cube actions gnubg judges")

// moneyPositions are from Club's games under the Jacoby rule, each with First able to double.
func moneyPositions(t *testing.T, count int) (games []engine.Game) {
	rules, dice := engine.Match{Jacoby: true, Beavers: true}, rand.New(rand.NewPCG(1, 1))
	club := &ourBot{bot.Bot{Level: bot.Club}}
	for len(games) < count {
		for g := must(rules.Game(engine.Backgammon)); g.Phase() != engine.Over; g = must(g.Do(must(act(t.Context(), g, [2]Player{club, club}, dice)))) {
			if g.OnRoll() == engine.First && g.CanDouble() && dice.IntN(3) == 0 {
				games = append(games, g)
			}
		}
	}
	return games
}

var cubeEquity = regexp.MustCompile(`(?m)^\d\. (No (?:re)?double|(?:Re)?[dD]ouble, (?:take|beaver)) +(\S+)`)

// gnubgWeighs is each position's equity with no double, and with a double that is taken.
func gnubgWeighs(t *testing.T, games []engine.Game) (kept, taken []float64) {
	commands := "set output digits 4\nset evaluation sameasanalysis off\nset evaluation cubedecision evaluation plies 2\n"
	for _, g := range games {
		commands += "set xgid " + g.XGID() + "\nhint\n"
	}
	for _, line := range cubeEquity.FindAllStringSubmatch(gnubgDoes(t, t.TempDir(), commands), -1) {
		if equity := must(strconv.ParseFloat(line[2], 64)); strings.HasPrefix(line[1], "No") {
			kept = append(kept, equity)
		} else {
			taken = append(taken, equity)
		}
	}
	if len(kept) != len(games) || len(taken) != len(games) {
		t.Fatalf("%d and %d equities for %d positions", len(kept), len(taken), len(games))
	}
	return kept, taken
}

// Only close positions count, by gnubg's own equities, and at most a quarter are close for the beaver alone.
func TestMoneyCubeActionsAgreeWithGnubgs(t *testing.T) {
	if testing.Short() {
		t.Skip("gnubg takes seconds at two plies")
	}
	const near = 0.16
	games := moneyPositions(t, 10**moneyCubes)
	kept, taken := gnubgWeighs(t, games)
	master := bot.Bot{Level: bot.Master, Unhurried: true}
	var judged, beaverOnly, wrong int
	var lost float64
	for i, g := range games {
		answered := min(taken[i], 2*taken[i], 1)
		switch {
		case judged == *moneyCubes:
			continue
		case math.Abs(answered-kept[i]) < near && taken[i] < 1 || math.Abs(taken[i]-1) < near:
		case math.Abs(taken[i]) < near && beaverOnly < *moneyCubes/4:
			beaverOnly++
		default:
			continue
		}
		chosen, answer := kept[i], 1.0
		if must(master.Double(t.Context(), g)) {
			chosen = answered
		}
		if must(master.Beaver(t.Context(), g)) {
			answer = 2 * taken[i]
		} else if must(master.Take(t.Context(), g)) {
			answer = taken[i]
		}
		loss := max(kept[i], answered) - chosen + answer - answered
		if judged, lost = judged+1, lost+loss; loss > 0 {
			wrong++
			t.Logf("%s loses %.3f", g.XGID(), loss)
		}
	}
	each := lost / float64(2*judged)
	t.Logf("%d positions, %d with an error: a double or its answer loses %.4f", judged, wrong, each)
	if judged < *moneyCubes || each >= 0.004 {
		t.Error("too few positions were close, or the cube actions disagree")
	}
}
