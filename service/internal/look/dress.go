package look

import (
	"errors"
	"fmt"
	"slices"
)

// Colour is one of the owner's eleven colours. Its value is its button label.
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

// Material covers the frame or the playing surface. Its value is its button label.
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

// Sizes lists the checker widths in centimetres, in the menu's order.
var Sizes = []int{4, 5, 7, 10, 15, 20, 30, 50, 75, 100, 200}

// SizeLabel is the button for a checker width, such as "10 (1.70m)".
func SizeLabel(cm int) string {
	width := cm * boardWidth
	if width%100 == 0 {
		return fmt.Sprintf("%d (%dm)", cm, width/100)
	}
	return fmt.Sprintf("%d (%d.%02dm)", cm, width/100, width%100)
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

// Validate refuses a choice that no menu offers, and two players in one colour.
func (d Dress) Validate() error {
	for _, c := range []Colour{d.Player[0], d.Player[1], d.Lining, d.Title, d.Text} {
		if !slices.Contains(Colours, c) {
			return fmt.Errorf("there is no colour %q", c)
		}
	}
	for _, m := range []Material{d.Frame, d.Board} {
		if !slices.Contains(Materials, m) {
			return fmt.Errorf("there is no material %q", m)
		}
	}
	if !slices.Contains(Sizes, d.Size) {
		return fmt.Errorf("there is no size of %d cm", d.Size)
	}
	if d.Player[0] == d.Player[1] {
		return errors.New("the players need different colours")
	}
	return nil
}

// Theme sets every colour and material at once.
type Theme struct {
	Name  string // its button label
	dress Dress
}

// On dresses d in the theme. The size stays.
func (t Theme) On(d Dress) Dress {
	t.dress.Size = d.Size
	return t.dress
}

// Themes is in the menu's order.
var Themes = []Theme{
	theme("BLACK&RED", Red, Black, Ebony, BlackLeather, Red, White, White),
	theme("LATTE", White, Black, PaleWood, TanLeather, Copper, White, White),
	theme("MONO", White, Black, BlackLeather, Silver, Black, White, White),
	theme("HOBO", Yellow, Green, OldWood, GnarlyWood, Black, Yellow, Yellow),
	theme("SCHOOL SET", Red, Blue, Hickory, PaleWood, Green, Black, White),
	theme("OLD LEATHER", White, Black, TanLeather, BrownLeather, Green, Gold, Gold),
	theme("SHIPBOARD", White, Red, Hickory, OldWood, Blue, Gold, White),
	theme("SCIFI", Magenta, White, SciFi, HexGrid, Blue, Cyan, Cyan),
	theme("LUXURY", Gold, White, GnarlyWood, Ebony, Green, Gold, Gold),
	theme("DEEP PINK", Pink, Black, Silver, BlackLeather, Magenta, Pink, Pink),
	theme("CANDYSTRIPE", Red, Cyan, PaleWood, Silver, Pink, Pink, Pink),
}

func theme(name string, one, two Colour, frame, board Material, lining, title, text Colour) Theme {
	return Theme{name, Dress{
		Player: [2]Colour{one, two}, Frame: frame, Board: board, Lining: lining, Title: title, Text: text,
	}}
}
