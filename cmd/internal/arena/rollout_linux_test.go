package arena

import (
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

var (
	kinds  = flag.String("kinds", "^(bear-off|too good)$", "which of testdata/rollouts.txt to roll out; . is all")
	trials = flag.Int("trials", 72, "how many trials each choice gets")
	ahead  = flag.Int("ahead", 0, "how many rolls gnubg looks ahead within a trial, from 0 to 2")
)

// rolledOut is the equities of a decision's choices by their names, and the processor seconds that they took.
type rolledOut struct {
	equities map[string]bot.Estimate
	seconds  float64
}

// cost is the time that it would take to bring the mean squared margin down to 1.
func (r rolledOut) cost(choices []string) (cost float64) {
	for _, name := range choices {
		cost += r.equities[name].Margin * r.equities[name].Margin * r.seconds
	}
	return cost
}

var (
	gnubgSeconds = regexp.MustCompile(`seconds: (\S+)`)
	gnubgChoice  = regexp.MustCompile(`(?m)^(?: +\d\. Rollout +(.*?) +Eq.*|.*-cube:)\n.* CF +(\S+)\n.* CF +(\S+)\]`)
)

func gnubgRollsOut(t *testing.T, g engine.Game) rolledOut {
	decision, marks := "cube", ""
	if g.Phase() == engine.Moving {
		decision, marks = "move", "1 2"
	}
	out := gnubgDoes(t, t.TempDir(), fmt.Sprintf(`set beavers 0
set output mwc off
set output digits 4
set rollout cubeful on
set rollout varredn on
set rollout truncation enable off
set rollout chequerplay plies %[5]d
set rollout cubedecision plies %[5]d
set rollout player 0 movefilter 1 0 0 3 0.04
set rollout player 1 movefilter 1 0 0 3 0.04
set rollout player 0 movefilter 2 0 0 3 0.04
set rollout player 1 movefilter 2 0 0 3 0.04
set rollout player 0 movefilter 2 1 -1 0 0
set rollout player 1 movefilter 2 1 -1 0 0
set rollout seed 1
set rollout trials %[1]d
set xgid %s
hint 2
cmark %s set rollout %s
>import time; began = time.process_time()
analyse rollout %[3]s
>print('seconds:', time.process_time() - began, flush=True)
hint 2
`, *trials, g.XGID(), decision, marks, *ahead))
	number := func(text string) float64 { return must(strconv.ParseFloat(text, 64)) }
	r := rolledOut{map[string]bot.Estimate{}, number(gnubgSeconds.FindStringSubmatch(out)[1])}
	for i, choice := range gnubgChoice.FindAllStringSubmatch(out, -1) {
		name := cubeChoices[i]
		if g.Phase() == engine.Moving {
			name = must(g.Position().ParsePlay(g.Dice(), choice[1])).Result().ID()
		}
		r.equities[name] = bot.Estimate{Value: number(choice[2]), Margin: 1.96 * number(choice[3])}
	}
	return r
}

var cubeChoices = []string{"no double", "double, take"}

func processorSeconds() float64 {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only for a wrong argument
	return time.Duration(used.Utime.Nano() + used.Stime.Nano()).Seconds()
}

func weRollOut(t *testing.T, g engine.Game) rolledOut {
	began := processorSeconds()
	result := must(bot.Rollout{Seed: 1, Trials: *trials, Plays: 2}.Run(t.Context(), g))
	r := rolledOut{map[string]bot.Estimate{}, processorSeconds() - began}
	for _, p := range result.Plays {
		r.equities[must(g.Position().ParsePlay(g.Dice(), p.Play)).Result().ID()] = p.Equity
	}
	if c := result.Cube; c != nil {
		r.equities[cubeChoices[0]] = bot.Estimate{Value: c.Verdict.NoDouble, Margin: c.NoDoubleMargin}
		r.equities[cubeChoices[1]] = bot.Estimate{Value: c.Verdict.DoubleTake, Margin: c.DoubleTakeMargin}
	}
	return r
}

// Times are only logged. Choices are compared where both programs have them among their best two.
func TestRolloutsAgreeWithGnubgs(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for rollouts")
	}
	var ourCost, theirCost float64
	for line := range strings.Lines(string(must(os.ReadFile("testdata/rollouts.txt")))) {
		id, kind, _ := strings.Cut(strings.TrimSpace(line), " ")
		if !regexp.MustCompile(*kinds).MatchString(kind) {
			continue
		}
		g := must(engine.Backgammon.ParseGame(id))
		theirs, ours := gnubgRollsOut(t, g), weRollOut(t, g)
		var shared []string
		for name := range theirs.equities {
			if _, ok := ours.equities[name]; ok {
				shared = append(shared, name)
			}
		}
		if slices.Sort(shared); shared == nil {
			t.Fatalf("%s: no choice is in both %v and %v", kind, ours, theirs)
		}
		for _, name := range shared {
			a, b := ours.equities[name], theirs.equities[name]
			t.Logf("%s, %s: ours %+.3f ± %.3f, gnubg's %+.3f ± %.3f", kind, name, a.Value, a.Margin, b.Value, b.Margin)
			if math.Abs(a.Value-b.Value) > max(math.Hypot(a.Margin, b.Margin), 0.02) {
				t.Error("these disagree")
			}
		}
		t.Logf("%s: %.1f s against %.1f s, or %.2f of gnubg's time for the same margins",
			kind, ours.seconds, theirs.seconds, ours.cost(shared)/theirs.cost(shared))
		ourCost, theirCost = ourCost+ours.cost(shared), theirCost+theirs.cost(shared)
	}
	t.Logf("in all, %.2f of gnubg's time for the same margins", ourCost/theirCost)
}
