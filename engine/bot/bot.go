// Package bot plays backgammon and long nardy at several levels. A bot sees a game and nothing
// else, so it cannot know the dice to come.
package bot

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
)

// Level is a bot's name and strength.
type Level string

const (
	// Random makes any legal play.
	Random Level = "random"
	// Hitter plays for the best pip lead.
	Hitter Level = "hitter"
	// Careful is Hitter, but wary of blots and of tall stacks.
	Careful Level = "careful"

	// Default is the level that a board starts with.
	Default = Careful
)

// Levels lists the levels from the weakest to the strongest.
func Levels() []Level { return []Level{Random, Hitter, Careful} }

// UnmarshalText reads a level's name, in any letter case.
func (l *Level) UnmarshalText(name []byte) error {
	for _, level := range Levels() {
		if strings.EqualFold(string(name), string(level)) {
			*l = level
			return nil
		}
	}
	return fmt.Errorf("unknown level %q: use one of %v", name, Levels())
}

// Bot decides for one level. It is safe for concurrent use, and the same Bot always decides the
// same in the same game. A context that ends makes it answer sooner, never fail.
type Bot struct {
	Level Level
	// Seed varies the choices that a level leaves to chance.
	Seed uint64
}

// Play chooses the play for the roll of a game that is Moving.
func (b Bot) Play(_ context.Context, g engine.Game) (engine.Play, error) {
	plays, err := g.Plays()
	if err != nil {
		return engine.Play{}, err
	}
	switch b.Level {
	case Random:
		return plays[b.chance(g).IntN(len(plays))], nil
	case Hitter:
		return best(plays, pipLead), nil
	case Careful:
		return best(plays, carefulLead), nil
	}
	return engine.Play{}, fmt.Errorf("unknown level %q", b.Level)
}

// Double decides whether the seat on roll doubles. It is false where that seat may not.
func (b Bot) Double(_ context.Context, g engine.Game) (bool, error) {
	return g.CanDouble() && plainDouble(g.Position()), nil
}

// Take decides whether the opponent of the seat on roll takes a double, offered yet or not.
func (b Bot) Take(_ context.Context, g engine.Game) (bool, error) {
	if g.Phase() != engine.Rolling && g.Phase() != engine.Doubled {
		return false, errors.New("no double can be offered now")
	}
	return plainTake(g.Position()), nil
}

// Accept decides whether to accept the loser's resignation of so much.
func (b Bot) Accept(_ context.Context, g engine.Game, loser engine.Seat, win engine.Win) (bool, error) {
	return win >= likelyLoss(g.SeenBy(loser)), nil
}

func (b Bot) chance(g engine.Game) *rand.Rand {
	hash := fnv.New64a()
	fmt.Fprint(hash, g.Position().ID(), g.Dice())
	return rand.New(rand.NewPCG(b.Seed, hash.Sum64()))
}
