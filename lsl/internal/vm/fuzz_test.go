package vm

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/syntax"
)

// FuzzCompile holds that any text is either refused with a place, or runs without a panic.
func FuzzCompile(f *testing.F) {
	f.Add(twoStates)
	f.Add(`vector g = <1, -PI, 2>; float f(rotation r) { do { r.s++; jump x; } while (r); @x; return r.s; }` + entry("f(<g.x,0,0,1>);"))
	for _, file := range []string{"testdata/operators.tsv", "testdata/functions.tsv"} {
		table, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for line := range strings.Lines(string(table)) {
			expression, _, _ := strings.Cut(line, "\t")
			f.Add(entry("print(" + expression + ");"))
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		program, err := Compile("fuzz.lsl", source)
		if err != nil {
			if refusal, ok := errors.AsType[*syntax.Error](err); !ok || refusal.Line < 1 {
				t.Fatalf("refused with no place: %v", err)
			}
			return
		}
		b := newBox(program)
		defer b.Close()
		if _, err := b.Run("state_entry"); err == nil && b.PeakMemory() < program.size {
			t.Errorf("the peak, %d, is below the static size", b.PeakMemory())
		}
	})
}
