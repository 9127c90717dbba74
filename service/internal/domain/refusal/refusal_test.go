package refusal

import (
	"errors"
	"fmt"
	"io"
	"testing"
)

func TestARefusalNeverHidesAFault(t *testing.T) {
	other := New("name.missing")
	for name, c := range map[string]struct{ err, want error }{
		"none":                  {nil, nil},
		"a fault":               {io.EOF, nil},
		"a refusal":             {ErrNothingHere, ErrNothingHere},
		"a wrapped refusal":     {fmt.Errorf("find: %w", ErrNothingHere), ErrNothingHere},
		"two refusals":          {errors.Join(other, ErrNothingHere), other},
		"a fault, then refused": {errors.Join(io.EOF, other), nil},
		"refused, then a fault": {fmt.Errorf("%w: %w", other, errors.Join(other, io.EOF)), nil},
	} {
		if got, refused := From(c.err); refused != (c.want != nil) || refused && error(got) != c.want {
			t.Errorf("%s: got %v, %t", name, got, refused)
		}
	}
}
