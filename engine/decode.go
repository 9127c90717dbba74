package engine

import (
	"strings"

	"github.com/glowgammon/glowgammon/engine/textfile"
)

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\t", "        ", "\x1a", "", "\ufeff", "")

// decode gives a file's text with plain line ends and spaces.
func decode(file []byte) string { return plainSpacing.Replace(textfile.Decode(file)) }
