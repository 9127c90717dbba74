package nardy

import (
	"math"
	"math/rand/v2"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/internal/net"
)

const (
	gamesPerRound = 50
	// The learning rate falls from the first to the last.
	firstRate, lastRate = 0.02, 0.0007
	// foresight is how much of a position's target comes from beyond the next one: TD's lambda.
	foresight = 0.6
	// slips is the share of plays made at random in every other game, to meet what people play.
	slips = 0.08
)

// Fit learns weights from nothing, by so many games against itself.
func Fit(games int, seed uint64) *Weights {
	chance := rand.New(rand.NewPCG(seed, 0))
	w := untrained(chance)
	var lessons []lesson
	for played := 0; played < games; played += gamesPerRound {
		lessons = lessons[:0]
		for game := range gamesPerRound {
			lessons = w.selfPlay(lessons, chance, slips*float64(game%2))
		}
		rate := float32(firstRate * math.Pow(lastRate/firstRate, float64(played)/float64(games)))
		for _, i := range chance.Perm(2 * len(lessons)) {
			w.learn(&lessons[i/2], rate)
		}
	}
	return w
}

func untrained(chance *rand.Rand) *Weights {
	w := new(Weights)
	for unit := range hidden {
		w.Biases[unit] = 0.3
		for i := range 2 * perSide {
			w.Features[i%2][i/2][unit] = float32(0.1 * chance.NormFloat64())
		}
		for i := range w.Endings[unit] {
			w.Endings[unit][i] = float32(0.1 * chance.NormFloat64())
		}
	}
	return w
}

// lesson is a position and what it turned out to be worth.
type lesson struct {
	position engine.Position
	target   net.Chances
	// slipped says that the game went on by another play than the one that target is from.
	slipped bool
}

// selfPlay adds the lessons of one game, which it plays until contact is over.
func (w *Weights) selfPlay(lessons []lesson, chance *rand.Rand, slips float64) []lesson {
	first := len(lessons)
	var plays []engine.Play
	for p := engine.LongNardy.Start(); !p.Finished() && !IsRace(&p); {
		plays, _ = p.AppendPlays(plays[:0], engine.Dice{1 + chance.IntN(6), 1 + chance.IntN(6)}) // the game is on
		l := lesson{position: p, slipped: chance.Float64() < slips}
		for i, play := range plays {
			if c := w.Chances(play.Result()).Flip(); i == 0 || c.Equity() > l.target.Equity() {
				p, l.target = play.Result(), c
			}
		}
		if l.slipped {
			p = plays[chance.IntN(len(plays))].Result()
		}
		lessons = append(lessons, l)
	}
	for i := len(lessons) - 2; i >= first; i-- {
		if now, later := &lessons[i].target, lessons[i+1].target.Flip(); !lessons[i].slipped {
			now.Win += foresight * (later.Win - now.Win)
			now.WinGammon += foresight * (later.WinGammon - now.WinGammon)
			now.LoseGammon += foresight * (later.LoseGammon - now.LoseGammon)
		}
	}
	return lessons
}

// learn takes a step down the gradient of the cross-entropy.
func (w *Weights) learn(l *lesson, rate float32) {
	var t trace
	guess, target := w.weigh(&l.position, &t).Endings(), l.target.Endings()
	var steps units
	for unit, sum := range t.sums {
		for i := 0; i < len(guess) && sum > 0; i++ {
			step := rate * (target[i] - guess[i])
			steps[unit] += step * w.Endings[unit][i]
			w.Endings[unit][i] += step * sum
		}
	}
	addScaled(&w.Biases, &steps, 1)
	for half := range t.features {
		for i, value := range t.features[half] {
			if value != 0 {
				addScaled(&w.Features[half][i], &steps, value)
			}
		}
	}
}
