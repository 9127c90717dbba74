package region

import (
	"fmt"
	"maps"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
	"github.com/glowgammon/glowgammon/lsl/internal/vm"
)

// args are a call's arguments, of the types that the function declares.
type args = []value.Value

// Each ll_*.go file adds its functions to these tables. An error halts the script.
type (
	functions         map[string]func(*script, args) value.Value
	procedures        map[string]func(*script, args)
	haltingFunctions  map[string]func(*script, args) (value.Value, error)
	haltingProcedures map[string]func(*script, args) error
)

var library = haltingFunctions{}

func (table haltingFunctions) define() { maps.Copy(library, table) }

func (table functions) define() {
	for name, f := range table {
		library[name] = func(s *script, a args) (value.Value, error) { return f(s, a), nil }
	}
}

func (table procedures) define() {
	for name, f := range table {
		library[name] = func(s *script, a args) (value.Value, error) {
			f(s, a)
			return value.Value{}, nil
		}
	}
}

func (table haltingProcedures) define() {
	for name, f := range table {
		library[name] = func(s *script, a args) (value.Value, error) { return value.Value{}, f(s, a) }
	}
}

// Function is part of vm.Host, as are the four methods after it.
func (s *script) Function(name string) vm.Func {
	f := library[name]
	if f == nil {
		return nil
	}
	return func(a args) (value.Value, error) {
		s.delay = 0
		result, err := f(s, a)
		if s.delay > 0 {
			s.vm.Sleep(s.delay)
		}
		return result, err
	}
}

func (s *script) StateChanged() {
	s.queue, s.touches, s.listens = nil, nil, nil
	s.setSweep(0)
}

func (s *script) Print(text string) { s.report(Line{Kind: Printed, Text: text}) }

func (s *script) Unportable(what string) { s.fault(Ignored, "%s", what) }

func (s *script) Random() float64 { return s.region.chance.Float64() }

func (s *script) report(line Line) {
	line.From = s.object().Label
	s.object().stir()
	s.region.Report(line)
}

var nullKey = value.Key(value.NullKey)

// cut shortens text to a number of bytes, at a whole character.
func cut(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	return strings.ToValidUTF8(text[:bytes], "")
}

// cut also records the loss.
func (s *script) cut(what, text string, bytes int) string {
	if len(text) > bytes {
		s.fault(Ignored, "%s of %d bytes was cut to %d", what, len(text), bytes)
	}
	return cut(text, bytes)
}

func notSimulated(what string) error { return fmt.Errorf("%s is not simulated", what) }
