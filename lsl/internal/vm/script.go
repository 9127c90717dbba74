// Package vm compiles LSL and runs it.
package vm

import (
	"errors"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const (
	MemoryLimit = 64 << 10
	SafeStatic  = 40 << 10
	SafePeak    = 48 << 10
)

type Func = func(args []value.Value) (value.Value, error)

type Host interface {
	Function(name string) Func
	StateChanged()
	Print(text string)
	Random() float64
}

type Program struct{}
type Script struct{}
type Fault struct{ error }

var errPending = errors.New("the compiler is not written yet")

func Compile(file, source string) (*Program, error)                            { return nil, errPending }
func (p *Program) StaticSize() int                                             { return 0 }
func (p *Program) New(host Host) *Script                                       { return nil }
func (s *Script) Handles(event string) bool                                    { return false }
func (s *Script) Run(event string, args ...value.Value) (time.Duration, error) { return 0, errPending }
func (s *Script) Resume() (time.Duration, error)                               { return 0, errPending }
func (s *Script) Asleep() bool                                                 { return false }
func (s *Script) Sleep(d time.Duration)                                        {}
func (s *Script) Reset()                                                       {}
func (s *Script) Close()                                                       {}
func (s *Script) Clone(host Host) *Script                                      { return nil }
func (s *Script) State() string                                                { return "" }
func (s *Script) PeakMemory() int                                              { return 0 }
func (s *Script) UsedMemory() int                                              { return 0 }
