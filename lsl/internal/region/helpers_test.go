package region

import (
	"slices"
	"strings"
	"testing"
	"time"
)

var centre = Vector{X: 128, Y: 128, Z: 25}

// world is a region with one avatar, and a record of its lines.
type world struct {
	*Region
	t     *testing.T
	ada   *Avatar
	lines []string
}

func newWorld(t *testing.T) *world {
	w := &world{Region: New(Config{Seed: 1}), t: t}
	t.Cleanup(w.Close)
	w.ada = w.AddAvatar("Ada Moss", "")
	w.Observe(func(l Line) {
		if l.Kind == Printed {
			w.lines = append(w.lines, l.Text)
		} else if l.Kind != Error {
			w.lines = append(w.lines, l.String())
		}
	})
	return w
}

func scriptItem(name, source string) Item {
	return Item{Name: name, Kind: ScriptItem, Data: []byte(source)}
}

// rez makes an object of three prims whose script has these handlers, and lets a second pass.
func (w *world) rez(label, handlers string, items ...Item) *Object {
	w.t.Helper()
	items = append(items, scriptItem("main", "integer n; default {"+handlers+"}"))
	o, err := w.Rez(Plan{Label: label, Owner: w.ada, Pos: centre, Prims: []string{label, "left", "right"}, Items: items})
	w.must(err)
	return o
}

// run is rez for a script that has only these statements.
func (w *world) run(statements string, items ...Item) *Object {
	w.t.Helper()
	return w.rez("box", "state_entry() {"+statements+"}", items...)
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
	w.Advance(time.Second)
}

// want compares the lines since it was last called.
func (w *world) want(lines ...string) {
	w.t.Helper()
	if !slices.Equal(w.lines, lines) {
		w.t.Errorf("lines:\n%q\nwant:\n%q\nfaults: %v", w.lines, lines, w.faults)
	}
	w.lines = nil
}

// wantFaults compares the faults since it was last called, each with a part of its message.
func (w *world) wantFaults(parts ...string) {
	w.t.Helper()
	if !slices.EqualFunc(w.faults, parts, func(f Fault, part string) bool { return strings.Contains(f.Error(), part) }) {
		w.t.Errorf("faults:\n%v\nwant:\n%q", w.faults, parts)
	}
	w.faults = nil
}
