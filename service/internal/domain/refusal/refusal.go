// Package refusal is the one way to tell people why nothing happened. Every other error is a
// fault, which only the log sees.
package refusal

import (
	"net/http"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// Refusal is a reason that a person can act on. Whatever returns one has changed nothing.
type Refusal struct {
	Kind   Kind
	Reason text.Message
}

func (r *Refusal) Error() string { return r.Reason.String() }

// Kind is the HTTP status that a refusal is sent with. None is a 5xx: five of those in a minute
// get a script blocked.
type Kind int

// The kinds. Most refusals are Invalid: the action or the answer will not do.
const (
	Malformed    Kind = http.StatusBadRequest
	Unauthorized Kind = http.StatusUnauthorized
	Forbidden    Kind = http.StatusForbidden
	NotFound     Kind = http.StatusNotFound
	Conflict     Kind = http.StatusConflict
	TooLarge     Kind = http.StatusRequestEntityTooLarge
	Invalid      Kind = http.StatusUnprocessableEntity
	TooMany      Kind = http.StatusTooManyRequests
)

// ErrNothingHere refuses an address that names nothing.
var ErrNothingHere = NotFound.New("site.nothing-here")

// New is an Invalid refusal. Its arguments are those of text.New.
func New(id string, args ...any) error { return Invalid.New(id, args...) }

// New is a refusal of this kind.
func (k Kind) New(id string, args ...any) error { return k.Because(text.New(id, args...)) }

// Because is a refusal of this kind whose reason is already at hand.
func (k Kind) Because(reason text.Message) error { return &Refusal{k, reason} }

// From tells a refusal from a fault. Unlike errors.As, it takes several errors for a refusal only
// if all of them are, so a refusal that follows from a fault cannot hide it.
func From(err error) (*Refusal, bool) {
	switch err := err.(type) {
	case *Refusal:
		return err, true
	case interface{ Unwrap() error }:
		return From(err.Unwrap())
	case interface{ Unwrap() []error }:
		parts := err.Unwrap()
		for _, part := range parts[1:] {
			if _, refused := From(part); !refused {
				return nil, false
			}
		}
		return From(parts[0])
	}
	return nil, false
}
