package engine

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\t", "        ", "\x1a", "", "\ufeff", "")

// decode reads UTF-8, UTF-16 with its mark, or Windows-1252, with plain line ends and spaces.
func decode(file []byte) (string, error) {
	// The library looks at one kilobyte, so it is shown the first that is not plain ASCII. The line
	// end keeps it from taking a last letter for a broken one.
	telling := bytes.TrimLeftFunc(file, func(r rune) bool { return r < utf8.RuneSelf })
	encoding, _, _ := charset.DetermineEncoding(append(bytes.Clone(telling), '\n'), "")
	text, err := encoding.NewDecoder().Bytes(file)
	return plainSpacing.Replace(string(text)), err
}
