package board

import (
	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// boardPoint is where on the board a seat's point lies. The bar and the tray keep their numbers.
func boardPoint(v engine.Variant, seat engine.Seat, point int) int {
	if point == engine.Off || point == engine.Bar {
		return point
	}
	if seat == engine.Second {
		point = v.Facing(point)
	}
	if v.Family() == engine.LongNardy {
		// Mirrored left to right, since player 1 too must travel counter-clockwise.
		return (point-1)/12*24 + 13 - point
	}
	return point
}

// TargetOf is the part of the board that stands for a seat's point, its bar or its tray.
func TargetOf(v engine.Variant, seat engine.Seat, point int) model.Target {
	switch point {
	case engine.Off:
		return model.Target{Part: model.Tray, Seat: int(seat)}
	case engine.Bar:
		return model.Target{Part: model.Bar, Seat: int(seat)}
	}
	return model.Target{Part: model.Point, Point: boardPoint(v, seat, point)}
}

// pointOf is a seat's number for a part of the board, if it has one.
func pointOf(v engine.Variant, seat engine.Seat, target model.Target) (int, bool) {
	if target.Part == model.Bar {
		return engine.Bar, true // either half will do
	}
	for point := engine.Off; point < engine.Bar; point++ {
		if TargetOf(v, seat, point) == target {
			return point, true
		}
	}
	return 0, false
}
