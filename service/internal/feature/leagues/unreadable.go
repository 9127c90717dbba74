package leagues

import (
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// Unreadable words why a report could not be read.
func Unreadable(err error) error { return refusal.Invalid.Because(text.Plain(err)) }
