package train

import (
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
)

type side = [26]uint8

// backgammonStart is most often the opening position, and otherwise one that self-play seldom reaches.
func backgammonStart(chance *rand.Rand) engine.Position {
	var layOut func(*rand.Rand) (side, side)
	switch percent := chance.IntN(100); {
	case percent < 4:
		layOut = backgame
	case percent < 8:
		layOut = prime
	case percent < 16:
		layOut = lastShot
	case percent < 30: // these games are short, so there are more of them
		layOut = stragglers
	default:
		return engine.Backgammon.Start()
	}
	for { // until no point is held by both sides
		if p, err := engine.Backgammon.Position(layOut(chance)); err == nil && !p.Finished() {
			return p
		}
	}
}

// nardyStart is most often the opening position, and otherwise what some turns of random play make
// of it: people leave gaps and build stacks that self-play never does.
func nardyStart(chance *rand.Rand) engine.Position {
	p := engine.LongNardy.Start()
	if chance.IntN(100) >= 25 {
		return p
	}
	var plays []engine.Play
	for range chance.IntN(29) { // too few to finish a game
		plays, _ = p.AppendPlays(plays[:0], roll(chance))
		p = plays[chance.IntN(len(plays))].Result()
	}
	return p
}

func roll(chance *rand.Rand) engine.Dice { return engine.Dice{1 + chance.IntN(6), 1 + chance.IntN(6)} }

func backgame(chance *rand.Rand) (back, ahead side) {
	for _, anchor := range chance.Perm(5)[:2+chance.IntN(2)] {
		back[20+anchor] = 2
	}
	back[8], back[6] = 2, 3
	scatter(&back, chance, 4, engine.Bar)
	ahead[13], ahead[8], ahead[6] = 2, 2, 3
	scatter(&ahead, chance, 5, 11)
	return back, ahead
}

func prime(chance *rand.Rand) (wall, trapped side) {
	front := 1 + chance.IntN(8)
	for i := range 4 + chance.IntN(3) {
		wall[front+i] = 2
	}
	scatter(&wall, chance, front, 24)
	for range 1 + chance.IntN(3) {
		trapped[engine.Bar-chance.IntN(front)]++
	}
	scatter(&trapped, chance, engine.Off, 2+chance.IntN(7))
	return wall, trapped
}

// lastShot has one side nearly off, and the other waiting in its home to hit or to run from a backgammon.
func lastShot(chance *rand.Rand) (waiting, leaving side) {
	for range 1 + chance.IntN(3) {
		waiting[24-chance.IntN(1+chance.IntN(4))]++
	}
	scatter(&waiting, chance, 1, 6+chance.IntN(4))
	leaving[engine.Off] = uint8(6 + chance.IntN(8))
	scatter(&leaving, chance, 1, 2+chance.IntN(5))
	return waiting, leaving
}

// stragglers is what follows a late hit: both sides have borne off, but not all the rest are home.
func stragglers(chance *rand.Rand) (side, side) {
	var sides [2]side
	for i := range sides {
		left := 1 + chance.IntN(1+chance.IntN(engine.Checkers))
		sides[i][engine.Off] = uint8(engine.Checkers - left)
		for range min(left, chance.IntN(3)) {
			sides[i][7+chance.IntN(1+chance.IntN(engine.Bar-6))]++
		}
		scatter(&sides[i], chance, 1, 2+chance.IntN(5))
	}
	return sides[0], sides[1]
}

// scatter puts the rest of a side's checkers on points from low to high.
func scatter(s *side, chance *rand.Rand, low, high int) {
	left := engine.Checkers
	for _, count := range s {
		left -= int(count)
	}
	for range left {
		s[low+chance.IntN(high-low+1)]++
	}
}
