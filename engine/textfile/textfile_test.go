package textfile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	plain := strings.Repeat("Ada Moss,6\n", 200)
	for _, want := range []string{"", plain, "Zoë", "Renée,1\nÅsa,2", plain + "O’Neil", plain + "Zoë", "é" + strings.Repeat("xé", 1000)} {
		for _, e := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			file, err := e.NewEncoder().Bytes([]byte(want))
			if got := Decode(file); got != want || err != nil {
				t.Errorf("%v: %.30q came back as %.30q, %v", e, want, got, err)
			}
		}
	}
}
