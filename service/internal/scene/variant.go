// Package scene shows a table to people: as a board's prims and floating text, as lines of chat,
// and as events for scripters. It does no I/O.
package scene

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/look"
)

// Style is how a variant is laid on the board and spoken of.
type Style struct {
	// Label is the variant's button and title.
	Label string
	// Primer is what HELP says in chat, besides giving the notecard.
	Primer string
	// Wins names each engine.Win.
	Wins [4]string
	// Routes tells each seat where it is going, seen from its own side.
	Routes [2]string
	// lay takes player 1's points to the board's, and back.
	lay func(point int) int
}

var styles = [...]Style{
	engine.Backgammon: {
		Label: "Backgammon",
		Primer: "Backgammon in short: move all 15 checkers round to your home, then bear them off first. " +
			"Two opposing checkers close a point; a lone one is hit and starts again. Just click what glows. The notecard has the rest.",
		Wins: [4]string{1: "single game", 2: "gammon", 3: "backgammon"},
		Routes: [2]string{
			"clockwise, to your home at the near left",
			"counter-clockwise, to your home at the near right",
		},
		lay: func(point int) int { return point },
	},
	engine.LongNardy: {
		Label: "Long Nardy",
		Primer: "Long nardy in short: both sides start with 15 checkers on their head and run counter-clockwise to their home. " +
			"Nothing is hit, and one opposing checker closes a point. Only one checker may leave the head in a turn, " +
			"and you may not hold six points in a row with every opposing checker behind them. " +
			"Bear off first to win 1 point, or 2 (a mars) if your opponent has none off. Just click what glows. " +
			"The notecard's last chapter has the rest.",
		Wins: [4]string{1: "single game", 2: "mars"},
		Routes: [2]string{
			"counter-clockwise, to your home at the near right",
			"counter-clockwise, to your home at the near right",
		},
		// Mirrored left to right, since player 1 too must travel counter-clockwise.
		lay: func(point int) int { return (point-1)/12*24 + 13 - point },
	},
}

// Variants lists the games that a board offers.
func Variants() []engine.Variant { return []engine.Variant{engine.Backgammon, engine.LongNardy} }

// StyleOf is a variant's style.
func StyleOf(v engine.Variant) *Style { return &styles[v] }

// boardPoint is where on the board a seat's point lies. The bar and the tray keep their numbers.
func boardPoint(v engine.Variant, seat engine.Seat, point int) int {
	if point == engine.Off || point == engine.Bar {
		return point
	}
	if seat == engine.Second {
		point = v.Facing(point)
	}
	return styles[v].lay(point)
}

// TargetOf is the part of the board that stands for a seat's point, its bar or its tray.
func TargetOf(v engine.Variant, seat engine.Seat, point int) look.Target {
	switch point {
	case engine.Off:
		return look.Target{Part: look.Tray, Seat: int(seat)}
	case engine.Bar:
		return look.Target{Part: look.Bar, Seat: int(seat)}
	}
	return look.Target{Part: look.Point, Point: boardPoint(v, seat, point)}
}

// PointOf is a seat's number for a part of the board, if it has one.
func PointOf(v engine.Variant, seat engine.Seat, target look.Target) (int, bool) {
	if target.Part == look.Bar {
		return engine.Bar, true // either half will do
	}
	for point := engine.Off; point < engine.Bar; point++ {
		if TargetOf(v, seat, point) == target {
			return point, true
		}
	}
	return 0, false
}
