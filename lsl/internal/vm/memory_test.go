package vm

import (
	"errors"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// peakData is the peak, above the static size, of a handler that is given 1,000 characters.
func peakData(t *testing.T, body string) int {
	t.Helper()
	b := start(t, "f(string a, string b) {} default { dataserver(key id, string s) { "+body+" } }")
	if err := b.finish("dataserver", value.Key(value.NullKey), value.String(strings.Repeat("x", 1000))); err != nil {
		t.Fatal(err)
	}
	return b.PeakMemory() - b.program.size
}

func TestPeakCountsLiveDataOnce(t *testing.T) {
	const text = 18 + 2*1000
	idle := peakData(t, "")
	if want := 50 + 102 + text; idle != want {
		t.Errorf("a frame and the event's arguments take %d, want %d", idle, want)
	}
	for body, want := range map[string]int{
		`f(s, s);`:                    50,
		`s += "😀";`:                   (18 + 4) + (text + 4),
		`s + s; s + s;`:               18 + 4000,
		`llToUpper(llToLower(s));`:    2 * text,
		`f(llToUpper(s), s);`:         text + 50,
		`[1, 2.0, id, <1,2,3>, "a"];`: (4 + 4 + 24 + 20) + (36 + 16 + 16 + 102 + 24 + 20),
	} {
		if got := peakData(t, body) - idle; got != want {
			t.Errorf("%s adds %d bytes, want %d", body, got, want)
		}
	}
}

func TestRunningOutOfMemory(t *testing.T) {
	for name, source := range map[string]string{
		"a growing list":   entry(`list l; while (TRUE) l += 1;`),
		"a doubled string": entry(`string s = "x"; while (TRUE) s += s;`),
		"a squared string": entry(`string s = "` + strings.Repeat("x", 9000) + `"; llReplaceSubString(s, "x", s, 0);`),
		"recursion":        "f() { f(); }" + entry("f();"),
		"too much code":    entry(strings.Repeat("llAbs(1);", 1200)),
		"a lowered limit":  entry(`llSetMemoryLimit(6000); string s; while (llStringLength(s) < 1000) s += "x";`),
	} {
		if err := start(t, source).finish("state_entry"); !errors.Is(err, ErrMemory) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestGarbageIsFree(t *testing.T) {
	start(t, entry(`integer i; list l; for (; i < 9999; ++i) l = [(string)i]; print(llGetFreeMemory() > 59000);`)).
		wantSaid(t, "state_entry", "1")
}

// BenchmarkReply parses 32 operations of the kind that the service sends a board.
func BenchmarkReply(b *testing.B) {
	script := start(b, `list placed; default { dataserver(key id, string body) {
		list lines = llParseString2List(body, ["\n"], []);
		integer i;
		for (placed = []; i < llGetListLength(lines); ++i) {
			list fields = llParseStringKeepNulls(llList2String(lines, i), ["|"], []);
			if (llList2String(fields, 0) == "place") placed += [llList2Integer(fields, 1), (vector)llList2String(fields, 2)];
		}
	} }`)
	body := value.String(strings.Repeat("place|17|<0.125,-0.35,0.02>\n", 32))
	b.ReportAllocs()
	for b.Loop() {
		if err := script.finish("dataserver", value.Key(value.NullKey), body); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkThousandLoopTurns(b *testing.B) {
	script := start(b, entry(`integer i; integer sum; for (; i < 1000; ++i) sum += i * i % 7;`))
	for b.Loop() {
		if err := script.finish("state_entry"); err != nil {
			b.Fatal(err)
		}
	}
}
