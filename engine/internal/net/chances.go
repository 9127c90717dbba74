package net

import (
	"math"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
)

// Chances are how a game without the cube may end for the side on roll. Wins include gammons,
// and gammons include backgammons.
type Chances struct {
	Win, WinGammon, WinBackgammon, LoseGammon, LoseBackgammon float32
}

// Flip is the same chances, seen by the other side.
func (c Chances) Flip() Chances {
	return Chances{1 - c.Win, c.LoseGammon, c.LoseBackgammon, c.WinGammon, c.WinBackgammon}
}

// Plus adds a share of other chances, on the way to a mean.
func (c Chances) Plus(share float32, d Chances) Chances {
	return Chances{
		c.Win + share*d.Win, c.WinGammon + share*d.WinGammon, c.WinBackgammon + share*d.WinBackgammon,
		c.LoseGammon + share*d.LoseGammon, c.LoseBackgammon + share*d.LoseBackgammon,
	}
}

// Equity is the points that the side on roll expects without the cube.
func (c Chances) Equity() float32 {
	return 2*c.Win - 1 + c.WinGammon + c.WinBackgammon - c.LoseGammon - c.LoseBackgammon
}

// Endings has a number for each way that a game can end: the side on roll wins a single game, a
// gammon or a backgammon, or loses one of the three. These are the main net's outputs.
type Endings [6]float32

// Endings separates the chances.
func (c Chances) Endings() Endings {
	return Endings{
		c.Win - c.WinGammon, c.WinGammon - c.WinBackgammon, c.WinBackgammon,
		1 - c.Win - c.LoseGammon, c.LoseGammon - c.LoseBackgammon, c.LoseBackgammon,
	}
}

// Softmax reads the main net's outputs for a position. Endings that cannot happen get no chance.
func Softmax(outputs *Endings, p *engine.Position) Chances {
	var e Endings
	winning, losing := outputs[:p.Flip().WorstLoss()], outputs[3:][:p.WorstLoss()]
	top := max(slices.Max(winning), slices.Max(losing))
	for i, output := range winning {
		e[i] = exp(output - top)
	}
	for i, output := range losing {
		e[3+i] = exp(output - top)
	}
	wins := e[0] + e[1] + e[2]
	all := wins + (e[3] + e[4] + e[5])
	return Chances{wins / all, (e[1] + e[2]) / all, e[2] / all, (e[4] + e[5]) / all, e[5] / all}
}

// exp is good to a few parts in a million for x within ±60, and several times quicker than math.Exp.
func exp(x float32) float32 {
	const bias = 127
	power := max(x, -60)*math.Log2E + bias
	whole := int32(power)
	f := power - float32(whole)
	fraction := 1 + f*(0.69304484+f*(0.24128021+f*(0.05224247+f*0.01342668)))
	return math.Float32frombits(uint32(whole)<<23) * fraction
}

// Known gives the chances that need no net: those of a finished game, of a bear-off with every
// checker home, and of a race in long nardy.
func Known(p *engine.Position) (Chances, bool) {
	mine, theirs := p.Sides()
	return known(p, &mine, &theirs)
}

func known(p *engine.Position, mine, theirs *side) (Chances, bool) {
	switch {
	case theirs[engine.Off] == engine.Checkers:
		return lost(p.Loss()), true
	case mine[engine.Off] == engine.Checkers:
		return lost(p.Flip().Loss()).Flip(), true
	case allHome(mine) && allHome(theirs):
		return bearOff(home(mine[1:]), home(theirs[1:])), true
	case NardyRace(p):
		return nardyRace(mine, theirs), true
	}
	return Chances{}, false
}

func lost(by engine.Win) (c Chances) {
	if by >= engine.GammonWin {
		c.LoseGammon = 1
	}
	if by == engine.BackgammonWin {
		c.LoseBackgammon = 1
	}
	return c
}

func allHome(s *side) bool {
	return s[0]+s[1]+s[2]+s[3]+s[4]+s[5]+s[6] == engine.Checkers
}
