package wire

import (
	"fmt"
	"net/http"
)

// A Refusal turns a whole request down, and changes nothing. The script shows
// Reason to the object's owner, so it says what to do.
type Refusal struct {
	Status int // never 5xx: five of those in a minute get a script blocked
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// Body is the reply that carries the refusal.
func (r *Refusal) Body() []byte {
	return []byte("refused|" + escape(Cut(r.Reason, MaxDialog)) + "\n" + endMark)
}

// Malformed refuses a request that our scripts would not have sent.
func Malformed(format string, args ...any) *Refusal {
	return &Refusal{
		Status: http.StatusBadRequest,
		Reason: "The service did not understand the request (" + fmt.Sprintf(format, args...) +
			"). Replace this object's scripts with those from the service's kit.",
	}
}
