package net

import (
	"slices"

	"github.com/glowgammon/glowgammon/engine"
)

// Evaluator judges the positions of its net's game for one goroutine, and allocates nothing. It starts
// from the position that it saw last, so one that shares most of its checkers costs less; the
// answer is the same to the last bit in any order. The zero Position must not be passed.
type Evaluator struct{ main, pruner pass }

// NewEvaluator makes an evaluator, of about 10 KB.
func (n *Net) NewEvaluator() *Evaluator {
	return &Evaluator{newPass(&n.main), newPass(&n.pruner)}
}

// Chances judges a position for the side on roll, before it rolls.
func (e *Evaluator) Chances(p engine.Position) Chances {
	mine, theirs := p.Sides()
	if c, ok := known(&p, &mine, &theirs); ok {
		return c
	}
	var outputs Endings
	e.main.run(&mine, &theirs, outputs[:])
	return Softmax(&outputs, &p)
}

// NearlyOff is the most checkers that one roll can bear off. Against a side with so few, a single pip may
// save a backgammon, and the pruner is too rough to see that.
const NearlyOff = 4

// Rough is the pruner's guess at Chances(p).Equity(). It is made for ranking the plays of one roll.
func (e *Evaluator) Rough(p engine.Position) float32 {
	mine, theirs := p.Sides()
	if mine[engine.Off] >= engine.Checkers-NearlyOff {
		return e.Chances(p).Equity()
	}
	if c, ok := known(&p, &mine, &theirs); ok {
		return c.Equity()
	}
	var equity [1]float32
	e.pruner.run(&mine, &theirs, equity[:])
	return equity[0]
}

// pass is the working memory of one net.
type pass struct {
	*layers
	mine, theirs side
	firstSums    []int16 // of mine and theirs
	sums         []int16
	units        []uint16
	values       []int16
}

func newPass(l *layers) pass {
	widest := len(l.emptySums)
	for _, h := range l.hidden {
		widest = max(widest, len(h.biases))
	}
	allOff := side{engine.Off: engine.Checkers}
	return pass{
		layers: l, mine: allOff, theirs: allOff,
		firstSums: slices.Clone(l.emptySums),
		sums:      make([]int16, widest),
		units:     make([]uint16, widest+overrun),
		values:    make([]int16, widest+overrun),
	}
}

func (p *pass) run(mine, theirs *side, outputs []float32) {
	var moved swaps
	moved.between(&p.mine, mine, 0)
	moved.between(&p.theirs, theirs, Inputs/2)
	p.mine, p.theirs = *mine, *theirs
	patch(p.firstSums, p.rows, moved.list[:moved.count])
	sums := p.firstSums
	for i := range p.hidden {
		h := &p.hidden[i]
		active := gather(sums, p.units, p.values)
		p.units[active], p.values[active] = 0, 0
		active += active & 1
		sums = p.sums[:len(h.biases)]
		spread(sums, h.biases, h.blocks, p.units[:active], p.values)
	}
	for i := range p.outputs {
		o := &p.outputs[i]
		outputs[i] = o.bias + float32(conclude(sums, o.weights))/(1<<(valueBits+weightBits-spareBits))
	}
}
