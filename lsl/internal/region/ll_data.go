package region

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const linksetDataBytes = 128 << 10

// The results and the event's actions, numbered as LINKSETDATA_* are.
const (
	dataOK = iota
	dataFull
	dataNoName
	dataProtected
	dataNotFound
	dataUnchanged
)

const (
	dataReset = iota
	dataUpdate
	dataDelete
	dataDeleteMany
)

type linksetData struct {
	pairs map[string]datum
	bytes int
}

type datum struct{ text, password string }

func (d datum) bytes(name string) int {
	switch {
	case d.text == "":
		return 0
	case d.password != "":
		return len(name) + len(d.text) + 32
	}
	return len(name) + len(d.text)
}

// write stores a pair, or deletes it if its text is empty, and gives the result.
func (l *linksetData) write(name string, d datum) int {
	old, exists := l.pairs[name]
	if exists && old.password == "" && d.text != "" {
		d.password = "" // as in OpenSimulator, where a value that has no password never gains one
	}
	bytes := l.bytes - old.bytes(name) + d.bytes(name)
	switch {
	case name == "":
		return dataNoName
	case exists && old.password != d.password:
		return dataProtected
	case !exists && d.text == "":
		return dataNotFound
	case old == d:
		return dataUnchanged
	case bytes > linksetDataBytes:
		return dataFull
	case d.text == "":
		delete(l.pairs, name)
	case l.pairs == nil:
		l.pairs = map[string]datum{name: d}
	default:
		l.pairs[name] = d
	}
	l.bytes = bytes
	return dataOK
}

// merge takes in what fits of another object's pairs, keeping its own where the names are the same.
func (l *linksetData) merge(other linksetData) {
	for _, name := range slices.Sorted(maps.Keys(other.pairs)) {
		if _, exists := l.pairs[name]; !exists {
			l.write(name, other.pairs[name])
		}
	}
}

func init() {
	functions{
		"llLinksetDataWrite":           func(s *script, a args) value.Value { return s.writeData(a[0], datum{a[1].Text(), ""}) },
		"llLinksetDataWriteProtected":  func(s *script, a args) value.Value { return s.writeData(a[0], datum{a[1].Text(), a[2].Text()}) },
		"llLinksetDataDelete":          func(s *script, a args) value.Value { return s.writeData(a[0], datum{}) },
		"llLinksetDataDeleteProtected": func(s *script, a args) value.Value { return s.writeData(a[0], datum{"", a[1].Text()}) },
		"llLinksetDataRead":            func(s *script, a args) value.Value { return s.readData(a[0], "") },
		"llLinksetDataReadProtected":   func(s *script, a args) value.Value { return s.readData(a[0], a[1].Text()) },
		"llLinksetDataAvailable":       func(s *script, _ args) value.Value { return value.Int(linksetDataBytes - s.object().data.bytes) },
		"llLinksetDataCountKeys":       func(s *script, _ args) value.Value { return value.Int(len(s.object().data.pairs)) },
		"llLinksetDataListKeys":        func(s *script, a args) value.Value { return page(s.dataNames(""), a[0], a[1]) },
		"llLinksetDataFindKeys":        func(s *script, a args) value.Value { return page(s.dataNames(a[0].Text()), a[1], a[2]) },
		"llLinksetDataCountFound":      func(s *script, a args) value.Value { return value.Int(len(s.dataNames(a[0].Text()))) },
		"llLinksetDataDeleteFound":     llLinksetDataDeleteFound,
	}.define()
	procedures{
		"llLinksetDataReset": func(s *script, _ args) {
			s.object().data = linksetData{}
			s.dataChanged(dataReset, "", "")
		},
	}.define()
}

func (s *script) dataChanged(action int, name, text string) {
	s.object().post("linkset_data", value.Int(action), value.String(name), value.String(text))
}

func (s *script) writeData(name value.Value, d datum) value.Value {
	result := s.object().data.write(name.Text(), d)
	switch {
	case result != dataOK:
	case d.text == "":
		s.dataChanged(dataDelete, name.Text(), "")
	case d.password != "":
		s.dataChanged(dataUpdate, name.Text(), "")
	default:
		s.dataChanged(dataUpdate, name.Text(), d.text)
	}
	return value.Int(result)
}

func (s *script) readData(name value.Value, password string) value.Value {
	switch d := s.object().data.pairs[name.Text()]; {
	case d.password == password:
		return value.String(d.text)
	case d.password == "" && d.text != "":
		s.fault(Ignored, "%q is read with a password, but has none: OpenSimulator would give its value", name.Text())
	}
	return value.String("")
}

// dataNames lists, in order, the names that a regular expression finds something in.
func (s *script) dataNames(pattern string) []string {
	expression, err := regexp.Compile(pattern)
	if err != nil {
		s.fault(ScriptError, "searching linkset data: %w", err)
		return nil
	}
	names := slices.Sorted(maps.Keys(s.object().data.pairs))
	return slices.DeleteFunc(names, func(name string) bool { return !expression.MatchString(name) })
}

func page(names []string, start, count value.Value) value.Value {
	names = names[min(max(start.Int(), 0), len(names)):]
	if count.Int() > 0 {
		names = names[:min(count.Int(), len(names))]
	}
	return value.Strings(names)
}

func llLinksetDataDeleteFound(s *script, a args) value.Value {
	data, found := &s.object().data, s.dataNames(a[0].Text())
	var deleted []string
	for _, name := range found {
		if password := data.pairs[name].password; password == "" || password == a[1].Text() {
			data.write(name, datum{"", password})
			deleted = append(deleted, name)
		}
	}
	if len(deleted) > 0 {
		s.dataChanged(dataDeleteMany, strings.Join(deleted, ","), "")
	}
	return value.List(value.Int(len(deleted)), value.Int(len(found)-len(deleted)))
}
