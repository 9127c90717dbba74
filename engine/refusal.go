package engine

import (
	"errors"
	"fmt"
)

// A Refusal is the error for a double, a step or a written play that a player may well try, and
// that the rules forbid. A program can word it in its own way by its Rule.
type Refusal struct {
	// Rule is one of "crawford", "late double", "cube owner", "highest cube", "illegal step",
	// "illegal play", "unclear hit", "not a move" and "too many steps".
	Rule string
	// Subject is the step or the text that was refused, if any.
	Subject string

	message string
}

func (r *Refusal) Error() string { return r.message }

func refuse(rule, subject, format string, args ...any) error {
	return &Refusal{rule, subject, fmt.Sprintf(format, args...)}
}

const illegalPlay = "illegal play"

// isIllegalPlay tells a play that can be read, and breaks the rules, from one that cannot be read.
func isIllegalPlay(err error) bool {
	refused, ok := errors.AsType[*Refusal](err)
	return ok && refused.Rule == illegalPlay
}
