package train

import (
	"math"
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

// stage is how a round's positions get their labels.
type stage string

const (
	// byOutcome is temporal-difference learning: each position learns from those that followed it.
	byOutcome stage = "TD"
	// onePly labels by the mean, over all rolls, of the verdict after the best play.
	onePly stage = "1-ply"
	// twoPly looks a roll further where one ply and the bare net disagree.
	twoPly stage = "2-ply"
)

const (
	longestGame  = 300  // turns; an untrained net can shuffle for ever
	strayChance  = 0.02 // of following the rejected play
	lambda       = 0.7  // how far an outcome reaches back
	disagreement = 0.05 // of equity, beyond which a position earns two plies
	kept         = 3    // plays that the pruner passes to the main net
	keptWithin   = 0.12 // of its favourite
)

// player plays one game against itself.
type player struct {
	*net.Evaluator
	course
	chance *rand.Rand
	plays  []engine.Play
}

// game plays a game and labels its positions.
func (p *player) game(s stage) []pair {
	var pairs []pair
	position := p.start(p.chance)
	for len(pairs) < longestGame {
		best, rejected := p.choose(position, roll(p.chance))
		position = best
		// The net is never asked about a race in long nardy, so there is no more to learn.
		if best.Finished() || rejected.Finished() || net.NardyRace(&best) {
			break
		}
		pairs = append(pairs, pair{{position: best}, {position: rejected}})
		if s != byOutcome && p.chance.Float64() < strayChance {
			position = rejected
		}
	}
	if s == byOutcome {
		return p.labelByOutcome(pairs, position)
	}
	var labelled []pair
	for _, both := range pairs {
		if p.labelEvery == 1 || p.chance.IntN(p.labelEvery) == 0 {
			p.labelByLookingAhead(&both, s)
			labelled = append(labelled, both)
		}
	}
	return labelled
}

// results lists a roll's plays. The error is dropped because only unfinished games get here.
func (p *player) results(position engine.Position, d engine.Dice) []engine.Play {
	p.plays, _ = position.AppendPlays(p.plays[:0], d)
	return p.plays
}

// choose gives the results of a roll's best play and of another, more often a close one.
func (p *player) choose(position engine.Position, d engine.Dice) (best, rejected engine.Position) {
	heat := p.temperatures[p.chance.IntN(len(p.temperatures))]
	plays := p.results(position, d)
	equities, first := make([]float32, len(plays)), 0
	for i, play := range plays {
		if equities[i] = p.Chances(play.Result()).Equity(); equities[i] < equities[first] {
			first = i
		}
	}
	second, lowest := first, math.Inf(1)
	for i, equity := range equities {
		if blurred := float64(equity) + heat*math.Log(p.chance.ExpFloat64()); i != first && blurred < lowest {
			second, lowest = i, blurred
		}
	}
	return plays[first].Result(), plays[second].Result()
}

// labelByOutcome labels the positions that were played. Nothing followed a rejected play, so each
// position is paired with itself, which leaves no gap to punish.
func (p *player) labelByOutcome(pairs []pair, last engine.Position) []pair {
	label := p.Chances(last).Flip()
	for i := len(pairs) - 1; i >= 0; i-- {
		played := sample{pairs[i][0].position, label}
		pairs[i] = pair{played, played}
		label = net.Chances{}.Plus(lambda, label).Plus(1-lambda, p.Chances(played.position)).Flip()
	}
	return pairs
}

func (p *player) labelByLookingAhead(both *pair, s stage) {
	look := func(plies int) {
		both[0].label = p.lookAhead(both[0].position, plies)
		if both[1].label = both[0].label; both[1].position != both[0].position {
			both[1].label = p.lookAhead(both[1].position, plies)
		}
	}
	look(1)
	if s == twoPly && max(p.miss(both[0]), p.miss(both[1])) > disagreement {
		look(2)
	}
}

// miss is how far the bare net is from a label.
func (p *player) miss(s sample) float64 {
	return math.Abs(float64(p.Chances(s.position).Equity() - s.label.Equity()))
}

func (p *player) lookAhead(position engine.Position, plies int) (mean net.Chances) {
	if known, ok := net.Known(&position); ok {
		return known
	}
	for high := 1; high <= 6; high++ {
		for low := 1; low <= high; low++ {
			result, chances := p.reply(position, engine.Dice{high, low})
			if plies > 1 {
				chances = p.lookAhead(result, plies-1)
			}
			weight := float32(2.0 / 36)
			if high == low {
				weight /= 2
			}
			mean = mean.Plus(weight, chances.Flip())
		}
	}
	return mean
}

// reply finds a roll's best play among the pruner's favourites, and the opponent's chances after it.
func (p *player) reply(position engine.Position, d engine.Dice) (best engine.Position, theirs net.Chances) {
	type favourite struct {
		play  *engine.Play
		rough float32
	}
	var favourites [kept]favourite
	plays := p.results(position, d)
	for i := range plays {
		next := favourite{play: &plays[i]}
		if len(plays) > 1 {
			next.rough = p.Rough(next.play.Result())
		}
		for place := 0; place < kept && next.play != nil; place++ {
			if f := &favourites[place]; f.play == nil || next.rough < f.rough {
				*f, next = next, *f
			}
		}
	}
	for place, f := range favourites[:min(kept, len(plays))] {
		if f.rough > favourites[0].rough+keptWithin {
			break
		}
		if c := p.Chances(f.play.Result()); place == 0 || c.Equity() < theirs.Equity() {
			best, theirs = f.play.Result(), c
		}
	}
	return best, theirs
}
