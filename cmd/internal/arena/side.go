package arena

import (
	"context"
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// Side is a contestant. It plays several games at once, with a Player for each.
type Side interface {
	fmt.Stringer
	// Open readies a player, or says why this side cannot play the variant.
	Open(context.Context, engine.Variant) (Player, error)
}

// Player decides for a side, in one game at a time. Its questions are those of a bot.Bot.
type Player interface {
	// Reseed comes before each match or single game, for a player who leaves choices to chance.
	Reseed(uint64)
	Play(context.Context, engine.Game) (engine.Play, error)
	Double(context.Context, engine.Game) (bool, error)
	Take(context.Context, engine.Game) (bool, error)
	Close() error
}

// ParseSide reads a level's name, gnubg with its depth, as in "gnubg:2", or an outside bot's address.
func ParseSide(name string) (Side, error) {
	if strings.Contains(name, "://") {
		return parseOutside(name)
	}
	if program, depth, _ := strings.Cut(name, ":"); strings.EqualFold(program, "gnubg") {
		return parseGnubg(depth)
	}
	l, err := bot.ParseLevel(name)
	if err != nil {
		return nil, fmt.Errorf("%w, gnubg:0 to gnubg:%d, or an address that begins with http://", err, gnubgDeepest)
	}
	return level(l), nil
}

type level bot.Level

func (l level) String() string { return string(l) }

func (l level) Open(context.Context, engine.Variant) (Player, error) {
	return &ourBot{bot.Bot{Level: bot.Level(l), Unhurried: true}}, nil
}

type ourBot struct{ bot.Bot }

func (b *ourBot) Reseed(seed uint64) { b.Seed = seed }
func (b *ourBot) Close() error       { return nil }
