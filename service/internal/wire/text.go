// Package wire is the protocol between the service and the scripts in boards
// and discs: it parses their requests and builds the replies. It does no I/O.
// docs/protocol.md describes the format.
package wire

import (
	"strings"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/service/internal/look"
)

// The grids' limits, in bytes of UTF-8. A Reply cuts longer texts to fit.
const (
	MaxChat         = 1023
	MaxDialog       = 511
	MaxButton       = 23
	MaxButtons      = 12
	MaxFloatingText = look.TextLimit
	MaxMail         = 3500
	maxSubject      = 78
)

// Cut shortens text to at most limit bytes, keeping whole characters.
func Cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit]
}

// escaper hides the separators in a way that llUnescapeURL undoes. It also
// drops NUL, which would end a script's string.
var escaper = strings.NewReplacer("%", "%25", "|", "%7C", "\n", "%0A", "\r", "", "\x00", "")

func escape(text string) string {
	return escaper.Replace(strings.ToValidUTF8(text, "?"))
}
