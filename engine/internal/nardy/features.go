package nardy

import "math/bits"

// side counts one side's checkers from Off to Bar, in its own numbers.
type side = [26]uint8

const (
	head     = 24
	homeEdge = 6
	// halfway is a side's last point before the opposing home: from there on it can meet only
	// opposing checkers that have yet to pass their own.
	halfway = 12
)

// What is weighed of each side.
const (
	// Progress, and coming home.
	pipLead = iota
	pipsToHome
	checkersHome
	checkersOff
	anyOff
	// Leaving the head.
	onHead
	headShutIn
	// Blocking: points just before the opposing head, and rows of 3 to 6 by the checkers behind them.
	nearTheirHead
	rowOf3
	rowOf4
	rowOf5
	rowOf6
	longRowHolds
	// Being blocked: dice that the last checker cannot play, that no spare one can, and that none can.
	rearShutIn
	diceThatBreak
	diceLost
	// For each point: whether it is held, and the spare checkers on it.
	held
	spares  = held + head
	perSide = spares + head
)

// features describes the side on roll, then the other. Each is scaled to be about 1 at its largest.
type features [2][perSide]float32

func (f *features) describe(mine, theirs *side) {
	*f = features{}
	a, b := survey(mine, &f[0]), survey(theirs, &f[1])
	f[0][pipLead] = float32(b.pips-a.pips) / 40
	a.against(&b, &f[0])
	b.against(&a, &f[1])
}

// layout is a side at a glance. Its sets have bit n for point n.
type layout struct {
	counts       *side
	held, spares uint32
	pips         int
}

// survey notes what does not depend on the opponent.
func survey(s *side, f *[perSide]float32) layout {
	l := layout{counts: s}
	toHome, home := 0, int(s[0])
	for point := 1; point <= head; point++ {
		n := int(s[point])
		if n == 0 {
			continue
		}
		l.held |= 1 << point
		l.pips += n * point
		f[held+point-1] = 0.5
		if n > 1 {
			l.spares |= 1 << point
			f[spares+point-1] = spareWorth[n&15]
		}
		if point > homeEdge {
			toHome += n * (point - homeEdge)
		} else {
			home += n
		}
	}
	f[pipsToHome], f[checkersHome], f[onHead] = float32(toHome)/150, float32(home)/15, float32(s[head])/10
	f[checkersOff], f[anyOff] = float32(s[0])/8, float32(min(s[0], 1))
	return l
}

// spareWorth grows ever more slowly with the height of a stack.
var spareWorth = [16]float32{2: 0.3, 0.5, 0.65, 0.78, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.7, 1.8}

// facing renumbers a set of points as the other side counts them.
func facing(points uint32) uint32 {
	const firstHalf = 1<<(halfway+1) - 2
	return points&firstHalf<<halfway | points>>halfway&firstHalf
}

// against notes how a side blocks its opponent and is blocked.
func (l *layout) against(them *layout, f *[perSide]float32) {
	closed, blocks := facing(them.held), facing(l.held)
	shutIn := func(point int) float32 { // the share of the six points ahead that is closed, squared
		n := float32(bits.OnesCount32(closed << 6 >> point & 0b111111))
		return n * n / 25
	}
	f[headShutIn] = shutIn(head) * float32(l.counts[head]) / 4
	f[rearShutIn] = shutIn(bits.Len32(l.held|1) - 1)
	if l.held>>(homeEdge+1) != 0 {
		open := (1<<(head+1) - 2) &^ closed
		for die := 1; die <= 6; die++ {
			if l.spares>>die&open == 0 {
				f[diceThatBreak] += float32(die) / 21
			}
			if l.held>>die&open == 0 {
				f[diceLost] += float32(die) / 12
			}
		}
	}

	f[nearTheirHead] = float32(bits.OnesCount32(blocks>>(head-6))) * float32(min(them.counts[head], 6)) / 18
	for rows := blocks & (blocks >> 1) & (blocks >> 2); rows != 0; {
		first := bits.TrailingZeros32(rows)
		length := bits.TrailingZeros32(^(blocks >> first))
		rows &^= 1<<(first+length) - 1
		behind := 0
		for _, n := range them.counts[first+length:] {
			behind += int(n)
		}
		f[rowOf3+min(length, 6)-3] += float32(behind) / 10
		if behind > 0 && length >= 5 {
			f[longRowHolds] = float32(min(length, 6)-4) / 2
		}
	}
}
