package art

// Tile is a material that repeats without a seam.
type Tile struct{ Tint RGB }

var BlackLeather, BrownLeather, TanLeather, HexGrid, Silver, SciFi, PaleWood, OldWood, GnarlyWood, Hickory, Ebony = Tile{Hex(0x202022)}, Tile{Hex(0x583420)}, Tile{Hex(0xb07c48)}, Tile{Hex(0x142030)}, Tile{Hex(0xc0c4c8)}, Tile{Hex(0x485460)}, Tile{Hex(0xe0c498)}, Tile{Hex(0x786854)}, Tile{Hex(0x784020)}, Tile{Hex(0xb07844)}, Tile{Hex(0x281c18)}

// PNG draws the tile.
func (t Tile) PNG() []byte { return flat(t.Tint) }
