package rating

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/engine/bot"
)

// botDeviation says that a bot's strength is well known.
const botDeviation = 30

// bots has each family's. The gaps follow the share of single games that the levels win against each other.
var bots = map[engine.Variant]map[bot.Level]float64{
	engine.Backgammon: {
		bot.Random: 100, bot.Hitter: 500, bot.Careful: 1290, bot.Casual: 1380, bot.Club: 1500, bot.Expert: 1580, bot.Master: 1600,
	},
	engine.LongNardy: {
		bot.Random: 520, bot.Hitter: 720, bot.Careful: 990, bot.Casual: 1440, bot.Club: 1500, bot.Expert: 1530, bot.Master: 1550,
	},
}

// OfBot is a level's fixed rating in a variant, if it has one.
func OfBot(variant engine.Variant, level bot.Level) (Rating, bool) {
	value, known := bots[variant.Family()][level]
	return Rating{Value: value, Deviation: botDeviation}, known
}
