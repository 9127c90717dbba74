// Package theme holds the colours, materials and sizes that an owner can dress a board in.
package theme

import (
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// Colour is one of the owner's eleven colours. Its value is stored.
type Colour string

const (
	Red     Colour = "RED"
	Green   Colour = "GREEN"
	Blue    Colour = "BLUE"
	Cyan    Colour = "CYAN"
	Magenta Colour = "MAGENTA"
	Yellow  Colour = "YELLOW"
	Pink    Colour = "PINK"
	Copper  Colour = "COPPER"
	Gold    Colour = "GOLD"
	White   Colour = "WHITE"
	Black   Colour = "BLACK"
)

// Colours is in the menu's order.
var Colours = []Colour{Red, Green, Blue, Cyan, Magenta, Yellow, Pink, Copper, Gold, White, Black}

// Label is the colour's button.
func (c Colour) Label() text.Message { return text.New(text.ID("colour", c, "label")) }

// Name is the colour within a sentence.
func (c Colour) Name() text.Message { return colourNames[c.Index()] }

// colourNames are made once, since each picture of a board has several.
var colourNames = func() (names []text.Message) {
	for _, c := range Colours {
		names = append(names, text.New(text.ID("colour", c, "name")))
	}
	return names
}()

// Material covers the frame or the playing surface. Its value is stored.
type Material string

const (
	BlackLeather Material = "BLACK LTH."
	BrownLeather Material = "BROWN LTH."
	TanLeather   Material = "TAN LTH."
	HexGrid      Material = "HEX GRID"
	Silver       Material = "SILVER"
	SciFi        Material = "SCIFI"
	PaleWood     Material = "PALE WD."
	OldWood      Material = "OLD WD."
	GnarlyWood   Material = "GNARLY WD."
	Hickory      Material = "HICKORY"
	Ebony        Material = "EBONY"
)

// Materials is in the menu's order.
var Materials = []Material{
	BlackLeather, BrownLeather, TanLeather, HexGrid, Silver, SciFi, PaleWood, OldWood, GnarlyWood, Hickory, Ebony,
}

// Label is the material's button.
func (m Material) Label() text.Message { return text.New(text.ID("material", m)) }

// Sizes lists the checker widths in centimetres, in the menu's order.
var Sizes = []int{4, 5, 7, 10, 15, 20, 30, 50, 75, 100, 200}

// BoardWidth is how many checkers wide a board is.
const BoardWidth = 17

// SizeLabel is the button for a checker width, such as "10 (1.70m)".
func SizeLabel(cm int) text.Message {
	metres := strings.TrimSuffix(fmt.Sprintf("%.2f", float64(cm*BoardWidth)/100), ".00")
	return text.New("size.label", "checker", cm, "board", metres)
}

// Dress is what the owner has chosen.
type Dress struct {
	Player [2]Colour `json:"player"`
	Frame  Material  `json:"frame"`
	Board  Material  `json:"board"`
	Lining Colour    `json:"lining"`
	Title  Colour    `json:"title"`
	Text   Colour    `json:"text"`
	Size   int       `json:"size"` // a checker's width in centimetres
}

// DefaultDress is how a new board looks.
func DefaultDress() Dress { return Themes[0].On(Dress{Size: 10}) }

// Theme sets every colour and material at once.
type Theme struct {
	ID    string
	dress Dress
}

// Label is the theme's button.
func (t Theme) Label() text.Message { return text.New(text.ID("theme", t.ID)) }

// On dresses d in the theme. The size stays.
func (t Theme) On(d Dress) Dress {
	t.dress.Size = d.Size
	return t.dress
}

// Themes is in the menu's order.
var Themes = []Theme{
	newTheme("black-red", Red, Black, Ebony, BlackLeather, Red, White, White),
	newTheme("latte", White, Black, PaleWood, TanLeather, Copper, White, White),
	newTheme("mono", White, Black, BlackLeather, Silver, Black, White, White),
	newTheme("hobo", Yellow, Green, OldWood, GnarlyWood, Black, Yellow, Yellow),
	newTheme("school-set", Red, Blue, Hickory, PaleWood, Green, Black, White),
	newTheme("old-leather", White, Black, TanLeather, BrownLeather, Green, Gold, Gold),
	newTheme("shipboard", White, Red, Hickory, OldWood, Blue, Gold, White),
	newTheme("scifi", Magenta, White, SciFi, HexGrid, Blue, Cyan, Cyan),
	newTheme("luxury", Gold, White, GnarlyWood, Ebony, Green, Gold, Gold),
	newTheme("deep-pink", Pink, Black, Silver, BlackLeather, Magenta, Pink, Pink),
	newTheme("candystripe", Red, Cyan, PaleWood, Silver, Pink, Pink, Pink),
}

func newTheme(id string, one, two Colour, frame, board Material, lining, title, text Colour) Theme {
	return Theme{id, Dress{
		Player: [2]Colour{one, two}, Frame: frame, Board: board, Lining: lining, Title: title, Text: text,
	}}
}
