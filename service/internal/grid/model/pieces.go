package model

import (
	"math"
	"math/bits"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// Lengths in checker widths.
const (
	cupY      = 4.9
	cupHeight = 1.55
	dieSide   = 0.7
	cubeSide  = 0.96
	lift      = 0.45 // of a picked checker
	onSheets  = 4 * layer
)

func (b *Board) shapeChecker(p *Prim, l layout, seat, i int) {
	colour, place := b.Dress.Player[seat], b.Checkers[seat][i]
	position, rotation := l.checker(seat, place)
	p.place(Cylinder, l.size(1, 1, thickness), position, rotation)
	plain := pictured(art.Checker(colour.Index(), false), white)
	top, lit := plain, pictured(art.Checker(colour.Index(), true), white)
	if n := b.countOn(seat, i); n != 0 {
		top, lit = numbered(n, colour, seat)
	}
	var rim Face
	switch {
	case b.Glow.Picked[seat]>>i&1 != 0:
		p.Position.Z += lift * l.unit
		top, rim = lit, pictured(art.CheckerEdge, art.Light)
	case b.Glow.Checkers[seat]>>i&1 != 0:
		top, rim = lit.glowing(), pictured(art.CheckerEdge, art.Light).glowing()
	case place.Point == Off:
		rim = pictured(art.CheckerEdge, edge(colour.Solid(), b.Dress.Felt()))
	default:
		rim = pictured(art.CheckerEdge, edge(colour.Solid(), b.Dress.Board.Tint()))
	}
	p.Faces[0], p.Faces[1], p.Faces[2] = top, rim, plain
	p.round()
}

// countOn is the number that a checker shows: its stack's, if it tops a tall one, or else 0.
func (b *Board) countOn(seat, i int) (count int) {
	place := b.Checkers[seat][i]
	if place.Height+1 < art.FewestCounted || place.Point == Off {
		return 0
	}
	for _, other := range &b.Checkers[seat] {
		if other.Point == place.Point {
			count++
		}
	}
	if count != int(place.Height)+1 {
		return 0
	}
	return count
}

// numbered is the top of a tall stack, plain and lit, with its count turned towards its owner.
func numbered(count int, colour theme.Colour, seat int) (plain, lit Face) {
	plain = pictured(art.Count(count, false), colour.Solid().Mix(colour.Ink(), 0.6))
	if colour == theme.Black {
		plain = pictured(art.Count(count, true), white)
	}
	lit = pictured(art.Count(count, false), art.Light)
	plain.Rotation = math.Pi * float32(seat)
	lit.Rotation = plain.Rotation
	return plain, lit
}

// inTray stands a checker on edge with its Z away from a seat's rail, so that the whole prim is over the board.
var inTray = [2]Rotation{about(Vector{X: 1}, -90), onEdge}

func (l layout) checker(seat int, place Place) (Vector, Rotation) {
	height := place.Height
	along, up := pile[height].along, pile[height].up
	switch place.Point {
	case Off: // on edge, in fives
		along = 0.2 + float32(height)*(thickness+0.04) + float32(height/5)*0.16
		return l.at(-trayX, side(seat)*(art.FieldDepth/2-along), l.tray+0.5), inTray[seat]
	case OnBar: // on the half where it will enter
		return l.at(0, -side(seat)*(0.9+along), barRise+up), upright
	}
	x, rail := pointAt(int(place.Point))
	return l.at(x, side(rail)*(art.FieldDepth/2-along), onSheets+up), upright
}

func (b *Board) shapeCup(p *Prim, l layout, seat int) {
	p.place(Cylinder, l.size(1.1, 1.6, cupHeight), l.at(trayX, side(seat)*cupY, l.tray+cupHeight/2), upright)
	colour := b.Dress.Player[seat]
	mouth, wall := pictured(art.CupMouth, white), pictured(art.CupWall, colour.Solid())
	if colour == theme.Black { // lighter, or its stitching would not show
		wall.Colour = wall.Colour.Scale(2.4)
	}
	if b.Glow.Cups[seat] {
		mouth, wall = pictured(art.CupMouth, art.Light).glowing(), pictured(art.CupWall, art.Light).glowing()
	}
	p.Faces[0], p.Faces[1], p.Faces[2] = mouth, wall, painted(art.Keyline)
	p.round()
}

// pips gives the value on each face of a die; opposite faces make seven.
var pips = [6]int{1, 2, 3, 5, 4, 6}

// throws holds the rotation that brings each value to the top, a little askew for each die.
var throws = func() (r [2][6]Rotation) {
	x, y := Vector{X: 1}, Vector{Y: 1}
	for v, up := range [6]Rotation{upright, about(x, -90), about(y, -90), about(y, 90), about(x, 90), about(x, 180)} {
		r[0][v] = up.then(about(Vector{Z: 1}, float64(6+v*7%17)))
		r[1][v] = up.then(about(Vector{Z: 1}, float64(-4-v*11%19)))
	}
	return r
}()

func (b *Board) shapeDie(p *Prim, l layout, i int) {
	die := b.Dice[i]
	s := side(die.Seat)
	size := l.size(dieSide, dieSide, dieSide)
	tint := white
	if die.Value < 1 || die.Value > 6 {
		p.place(Box, size, l.at(trayX, s*cupY, l.tray+0.41+float32(i)*(dieSide+0.03)), upright)
	} else {
		// Each player throws into the half at their right hand.
		x := -s * (3 + 1.25*float32(i))
		p.place(Box, size, l.at(x, s*0.12*float32(1-2*i), onSheets+dieSide/2), throws[i][die.Value-1])
		switch {
		case die.Used:
			tint = white.Scale(0.42)
		case die.Half:
			tint = theme.Hex(0xe0a860)
		}
	}
	for face, value := range pips {
		p.Faces[face] = pictured(art.Die(value), tint)
	}
}

func (b *Board) shapeCube(p *Prim, l layout) {
	cube := b.Cube
	size := l.size(cubeSide, cubeSide, cubeSide)
	switch {
	case cube.Value < 1:
		l.park(p, 2)
	case cube.Offered:
		p.place(Box, size, l.at(0, 0, barRise+cubeSide/2), facing[cube.Seat&1])
	case cube.Owned:
		p.place(Box, size, l.at(trayX, side(cube.Seat)*2.9, l.tray+cubeSide/2), facing[cube.Seat&1])
	default:
		p.place(Box, size, l.at(trayX, 0, l.tray+cubeSide/2), upright)
	}
	face := pictured(art.Cube(min(bits.Len(uint(cube.Value)>>1), 6)), white)
	if b.Glow.Cube {
		face.Colour = art.Light
		face = face.glowing()
	}
	p.cover(face)
}

// inward turns a marker, whose picture points along +X, away from a seat's rail.
var inward = [2]Rotation{quarterTurn, about(Vector{Z: 1}, -90)}

func shapeMarker(p *Prim, l layout, target Target, i int) {
	const y = (art.FieldDepth - art.MarkerLength) / 2
	switch target.Part {
	case Point:
		x, seat := pointAt(target.Point)
		l.sheet(p, art.MarkerLength, art.MarkerWidth, x, side(seat)*y, 3*layer, inward[seat])
		p.decal(pictured(art.PointMarker, art.Light).glowing())
	case Tray:
		l.sheet(p, art.MarkerLength, trayWidth-0.06, -trayX, side(target.Seat)*y, l.tray+layer, inward[target.Seat&1])
		p.decal(pictured(art.TrayMarker, art.Light).glowing())
	default:
		l.park(p, i)
		p.decal(pictured(art.PointMarker, art.Light))
	}
}
