package train

import (
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
)

// unusualShare of the games start in a backgame or behind a prime, which self-play seldom reaches.
const unusualShare = 0.1

type side = [26]uint8

func start(chance *rand.Rand) engine.Position {
	if chance.Float64() >= unusualShare {
		return engine.Backgammon.Start()
	}
	layOut := [...]func(*rand.Rand) (side, side){backgame, prime}[chance.IntN(2)]
	for { // until no point is held by both sides
		if p, err := engine.Backgammon.Position(layOut(chance)); err == nil && !p.Finished() {
			return p
		}
	}
}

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
