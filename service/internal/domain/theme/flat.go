package theme

import "fmt"

// Flat is a dress in plain colours, each as #rrggbb, for a drawing that has no textures.
type Flat struct {
	First   string `json:"first"`
	Second  string `json:"second"`
	Frame   string `json:"frame"`
	Surface string `json:"surface"`
	Lining  string `json:"lining"`
	Odd     string `json:"odd"`
	Even    string `json:"even"`
}

// Flat gives the colours that the board has from afar.
func (d Dress) Flat() Flat {
	hex := func(c RGB) string {
		return fmt.Sprintf("#%02x%02x%02x", uint8(c.R*255+0.5), uint8(c.G*255+0.5), uint8(c.B*255+0.5))
	}
	odd, even := d.Points()
	return Flat{
		First: hex(d.Player[0].Solid()), Second: hex(d.Player[1].Solid()),
		Frame: hex(d.Frame.Tint()), Surface: hex(d.Board.Tint()),
		Lining: hex(d.Felt()), Odd: hex(odd), Even: hex(even),
	}
}
