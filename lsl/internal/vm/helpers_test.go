package vm

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// box is the least of hosts: it keeps what a script says, and notes changes of state.
type box struct {
	*Script
	said   []string
	slept  time.Duration
	chance *rand.Rand
}

func (b *box) Print(text string) { b.said = append(b.said, text) }
func (b *box) StateChanged()     { b.Print("(changed)") }
func (b *box) Unportable(string) {}
func (b *box) Random() float64   { return b.chance.Float64() }

func (b *box) Function(name string) Func {
	do := map[string]func(args []value.Value){
		"llOwnerSay":       func(args []value.Value) { b.Print(args[0].Text()) },
		"llInstantMessage": func(args []value.Value) { b.Print(args[1].Text()) },
		"llResetScript":    func([]value.Value) { b.Reset() },
	}[name]
	if do == nil {
		return nil
	}
	return func(args []value.Value) (value.Value, error) {
		do(args)
		return value.Value{}, nil
	}
}

func newBox(program *Program) *box {
	b := &box{chance: rand.New(rand.NewPCG(1, 2))}
	b.Script = program.New(b)
	return b
}

func start(t testing.TB, source string) *box {
	t.Helper()
	program, err := Compile("test.lsl", source)
	if err != nil {
		t.Fatalf("%s\n%v", source, err)
	}
	return newBox(program)
}

// finish runs a handler to its end, or for ten virtual seconds.
func (b *box) finish(event string, args ...value.Value) error {
	pause, err := b.Run(event, args...)
	for ; pause > 0 && b.slept < 10*time.Second; pause, err = b.Resume() {
		b.slept += pause
	}
	b.Close()
	return err
}

// wantSaid runs a handler and compares what it says, with | between lines.
func (b *box) wantSaid(t *testing.T, event, want string) {
	t.Helper()
	b.said = nil
	if err := b.finish(event); err != nil {
		t.Errorf("%s: %v", event, err)
	} else if got := strings.Join(b.said, "|"); got != want {
		t.Errorf("%s said %q, want %q", event, got, want)
	}
}

func entry(body string) string { return "default { state_entry() { " + body + " } }" }
