package engine

import "math/bits"

// Step is one checker moved by one die, in the mover's numbers.
type Step struct {
	From, To int
	Die      int
	// Hit says that the step sends an opposing checker to the bar.
	Hit bool
}

// mover knows which single steps the rules allow during one turn. Nothing that it holds changes
// as the checkers move: a hit opens no point that was closed.
type mover struct {
	rules *rules
	// open is the points on which a checker may land.
	open     pointSet
	headStop uint8
	trapZone pointSet
}

func newMover(p *Position, d Dice) mover {
	r := p.variant.rules()
	m := mover{rules: r, headStop: r.headStop(p.mine[24], d)}
	closed := holding(&p.theirs, r.closedBy) & onBoard
	if r.facing[1] == 24 {
		closed = pointSet(bits.Reverse32(uint32(closed)) >> 6)
	} else {
		closed = alongTheirRoute(closed)
	}
	m.open = onBoard &^ closed
	if r.bansTraps {
		m.trapZone = trapZone(&p.theirs)
	}
	return m
}

// sources is the points from which the die can be played. held is occupied(&p.mine).
func (m *mover) sources(p *Position, held pointSet, die int) pointSet {
	from := held & (m.open << die)
	switch {
	case held.has(Bar):
		return from & only(Bar)
	case held != 0 && held&^home == 0:
		from |= held & only(min(die, held.highest()))
	}
	if p.mine[24] == m.headStop {
		from &^= only(24)
	}
	if m.trapZone != 0 {
		from = m.withoutTraps(p, held, from, die)
	}
	return from
}

func (m *mover) withoutTraps(p *Position, held, from pointSet, die int) pointSet {
	for rest := from; rest != 0; rest &^= only(rest.highest()) {
		point := rest.highest()
		if hasSixInARow(alongTheirRoute(heldAfter(p, held, point, die)) & m.trapZone) {
			from &^= only(point)
		}
	}
	return from
}

// heldAfter is what held becomes by a step that has not been made yet.
func heldAfter(p *Position, held pointSet, from, die int) pointSet {
	if p.mine[from] == 1 {
		held &^= only(from)
	}
	return held | only(from)>>die&onBoard
}

// move makes a step that sources has allowed.
func (m *mover) move(play *Play, from, die int) {
	p := &play.after
	to := max(from-die, Off)
	p.mine[from]--
	p.mine[to]++
	if blot := m.rules.facing[to]; to != Off && p.theirs[blot] != 0 {
		p.theirs[blot] = 0
		p.theirs[Bar]++
		play.hits |= 1 << play.count
	}
	play.from[play.count&3], play.dice[play.count&3] = uint8(from), uint8(die)
	play.count++
}
