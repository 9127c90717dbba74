// Package protocol is the protocol between the service and the scripts in boards
// and discs: it parses their requests and builds the replies. It does no I/O.
// docs/contributors/protocol.md describes the format.
package protocol

import (
	"strings"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/service/internal/grid/model"
)

// The grids' limits, in bytes of UTF-8. A Reply spreads longer messages over lines of chat, and cuts all else.
const (
	MaxChat         = 1023
	MaxDialog       = 511
	MaxButton       = 23
	MaxButtons      = 12
	MaxFloatingText = model.TextLimit
	MaxMail         = 3500
	maxSubject      = 78
)

// appendEscaped hides the separators in a way that llUnescapeURL undoes. It also
// drops NUL, which would end a script's string.
func appendEscaped(buf []byte, text string) []byte {
	if !utf8.ValidString(text) { // which is much quicker to ask than to mend
		text = strings.ToValidUTF8(text, "?")
	}
	for _, c := range []byte(text) {
		switch c {
		case '%':
			buf = append(buf, "%25"...)
		case '|':
			buf = append(buf, "%7C"...)
		case '\n':
			buf = append(buf, "%0A"...)
		case '\r', 0:
		default:
			buf = append(buf, c)
		}
	}
	return buf
}

func escape(text string) string { return string(appendEscaped(nil, text)) }
