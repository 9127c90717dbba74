package bot

import (
	"cmp"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
)

// What Careful thinks these cost, in pips.
const (
	blotPenalty  = 6
	stackPenalty = 1
)

// best is the first play whose result, seen by the mover, scores highest.
func best(plays []engine.Play, score func(engine.Position) int) engine.Play {
	return slices.MaxFunc(plays, func(a, b engine.Play) int {
		return cmp.Compare(score(a.Result().Flip()), score(b.Result().Flip()))
	})
}

func pipLead(p engine.Position) int {
	mine, theirs := p.Pips()
	return theirs - mine
}

func carefulLead(p engine.Position) int {
	score := pipLead(p)
	mine, _ := p.Sides()
	for _, count := range mine[1:engine.Bar] {
		if count == 1 {
			score -= blotPenalty
		}
		score -= stackPenalty * max(int(count)-3, 0)
	}
	return score
}

// The plain cube rule reads every position as a race, in which being on roll is worth four pips.
// It doubles with a lead of 15% and takes until 25% behind.

func plainDouble(p engine.Position) bool {
	mine, theirs := p.Pips()
	return 100*(theirs+4) >= 115*mine
}

func plainTake(p engine.Position) bool {
	mine, theirs := p.Pips()
	return 100*(theirs+4) <= 125*mine
}

// likelyLoss is what the side on roll stands to lose, if it loses: more than a single game only
// when its opponent would finish a race before it saved itself.
func likelyLoss(p engine.Position) engine.Win {
	const pipsToBearOneOff = 4
	mine, _ := p.Sides()
	_, toFinish := p.Pips()
	toSave := func(boundary int) (pips int) {
		for point := boundary + 1; point <= engine.Bar; point++ {
			pips += int(mine[point]) * (point - boundary)
		}
		return pips
	}
	loss := engine.SingleWin
	switch {
	case toSave(18) > toFinish:
		loss = engine.BackgammonWin
	case toSave(6)+pipsToBearOneOff > toFinish:
		loss = engine.GammonWin
	}
	return min(loss, p.WorstLoss())
}
