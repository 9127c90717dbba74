package vm

import (
	"errors"
	"slices"

	"github.com/glowgammon/glowgammon/lsl/internal/syntax"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// A script's memory, in bytes. SafePeak leaves room for the estimate's error.
const (
	MemoryLimit = 64 << 10
	SafePeak    = 48 << 10

	frameBytes = 50
)

// ErrMemory is the fault of a script that runs out of memory.
var ErrMemory = errors.New("Stack-Heap Collision")

// memory finds a script's peak without counting its data at every step. Like a collector, it
// adds up what has been made since the last count, and counts again only when that could be a
// new peak.
type memory struct {
	ceiling int // the last count and all that was made since
	peak    int // never above limit, so that passing the limit always prompts a count
	limit   int
	frames  int
	counted []value.Value // scratch for UsedMemory
}

// PeakMemory is the most that UsedMemory has been, over all resets.
func (s *Script) PeakMemory() int { return s.peak }

// UsedMemory estimates the bytes in use: the static size, and live data with shared values once.
func (s *Script) UsedMemory() int {
	used := s.program.size + s.frames*frameBytes
	s.counted = s.counted[:0]
	for _, values := range [...][]value.Value{s.globals, s.stack} {
		for _, v := range values {
			if v.Type().Shared() {
				if slices.ContainsFunc(s.counted, v.Shares) {
					continue
				}
				s.counted = append(s.counted, v)
			}
			used += v.Bytes()
		}
	}
	return used
}

// made accounts for a new value. What it was made from should still be on the stack.
func (s *Script) made(v value.Value, at syntax.Pos) value.Value {
	if s.ceiling += v.Bytes(); s.ceiling > s.peak {
		s.push(v)
		s.measure(at)
		s.stack = s.stack[:len(s.stack)-1]
	}
	return v
}

func (s *Script) measure(at syntax.Pos) {
	s.ceiling = s.UsedMemory()
	s.peak = min(max(s.peak, s.ceiling), s.limit)
	if s.ceiling > s.limit {
		s.fail(at, ErrMemory)
	}
}

// setLimit is llSetMemoryLimit.
func (s *Script) setLimit(limit int) bool {
	if limit < s.UsedMemory() || limit > MemoryLimit {
		return false
	}
	s.limit, s.peak = limit, min(s.peak, limit)
	return true
}
