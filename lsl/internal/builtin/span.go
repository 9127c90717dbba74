package builtin

import "github.com/glowgammon/glowgammon/lsl/internal/value"

// A span is a range of a string or a list: the positions from lo up to hi, or when the script
// gave its ends backwards, all but those.
type span struct {
	lo, hi   int
	inverted bool
}

// position counts a negative index from the end. The result may still be out of range.
func position(index value.Value, length int) int {
	if index.Int() < 0 {
		return index.Int() + length
	}
	return index.Int()
}

func clamp(i, length int) int { return min(max(i, 0), length) }

func spanOf(start, end value.Value, length int) span {
	s, e := position(start, length), position(end, length)
	if s > e {
		return span{clamp(e+1, length), clamp(s, length), true}
	}
	return span{clamp(s, length), clamp(e+1, length), false}
}

// rest is what the span leaves out.
func (s span) rest() span { return span{s.lo, s.hi, !s.inverted} }
