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

// escapes hide the separators in a way that llUnescapeURL undoes. They also drop NUL, which would end a script's string.
var escapes = [256]*string{'%': new("%25"), '|': new("%7C"), '\n': new("%0A"), '\r': new(""), 0: new("")}

func appendEscaped(buf []byte, text string) []byte {
	if !utf8.ValidString(text) { // which is much quicker to ask than to mend
		text = strings.ToValidUTF8(text, "?")
	}
	done := 0
	for i := range len(text) {
		if escaped := escapes[text[i]]; escaped != nil {
			buf, done = append(append(buf, text[done:i]...), *escaped...), i+1
		}
	}
	return append(buf, text[done:]...)
}

func escape(text string) string { return string(appendEscaped(nil, text)) }
