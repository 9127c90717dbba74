package scoreboard

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is in characters, as in the grid's longest legacy name.
const MaxNameLength = 63

// maxNameBytes leaves room for the score in one prim's floating text.
const maxNameBytes = 189

// The ways in which CleanName refuses.
var (
	ErrNoName   = errors.New("the name is missing")
	ErrLongName = fmt.Errorf("the name is too long (%d letters at most)", MaxNameLength)
)

// CleanName gives a name as it is shown: on one line, with single spaces, and without
// characters that cannot be seen. It refuses a name that is empty or too long.
func CleanName(name string) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(strings.Map(visible, name)), " "))
	switch {
	case name == "":
		return "", ErrNoName
	case utf8.RuneCountInString(name) > MaxNameLength || len(name) > maxNameBytes:
		return "", ErrLongName
	}
	return name, nil
}

func visible(r rune) rune {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	switch {
	case unicode.IsControl(r):
		return ' '
	case unicode.Is(unicode.Bidi_Control, r), r == zeroWidthSpace, r == byteOrderMark:
		return -1
	}
	return r
}

// FoldName gives the one form that every spelling of a name shares: "Ada Moss" and "ada.moss"
// fold alike, as do "Sam Resident" and "sam".
func FoldName(name string) string {
	name = cases.Fold().String(norm.NFKC.String(strings.Map(visible, name)))
	words := strings.Fields(strings.ReplaceAll(name, ".", " "))
	switch {
	case len(words) == 0:
		words = strings.Fields(name) // nothing but dots
	case len(words) == 2 && words[1] == "resident":
		return words[0]
	}
	return strings.Join(words, " ")
}
