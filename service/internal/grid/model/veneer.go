package model

import (
	"slices"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/grid/model/art"
)

// veneer is a material's picture.
type veneer struct {
	texture string
	tile    art.Tile
	span    float32 // checker widths to one repeat
}

// veneers is in the order of theme.Materials.
var veneers = [...]veneer{
	{"gg-black-leather", art.BlackLeather, 4.5},
	{"gg-brown-leather", art.BrownLeather, 4.5},
	{"gg-tan-leather", art.TanLeather, 4.5},
	{"gg-hex-grid", art.HexGrid, 5},
	{"gg-silver", art.Silver, 7},
	{"gg-scifi", art.SciFi, 5},
	{"gg-pale-wood", art.PaleWood, 9},
	{"gg-old-wood", art.OldWood, 9},
	{"gg-gnarly-wood", art.GnarlyWood, 7},
	{"gg-hickory", art.Hickory, 9},
	{"gg-ebony", art.Ebony, 9},
}

func veneerOf(m theme.Material) *veneer { return &veneers[max(slices.Index(theme.Materials, m), 0)] }

// edge is the colour of a checker's side: its own, unless that would be lost against what it lies on.
func edge(own, ground theme.RGB) theme.RGB {
	switch {
	case !theme.Alike(own, ground):
		return own
	case theme.Alike(pewter, ground):
		return art.Keyline
	}
	return pewter
}

var pewter = theme.Hex(0x8c8880)
