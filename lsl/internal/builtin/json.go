package builtin

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// The grid's JSON is its own dialect, which works on source text and checks little of it, so
// encoding/json would give other answers.

const (
	jsonInvalid = "\uFDD0"
	jsonObject  = "\uFDD1"
	jsonArray   = "\uFDD2"
	jsonNumber  = "\uFDD3"
	jsonString  = "\uFDD4"
	jsonNull    = "\uFDD5"
	jsonTrue    = "\uFDD6"
	jsonFalse   = "\uFDD7"
	jsonDelete  = "\uFDD8"
	jsonAppend  = -1
)

var jsonFunctions = map[string]Pure{
	"llJsonValueType": func(a []value.Value) value.Value { return value.String(jsonKind(jsonFind(a))) },
	"llJsonGetValue":  func(a []value.Value) value.Value { return value.String(jsonText(jsonFind(a))) },
	"llJson2List":     jsonToList,
	"llList2Json":     listToJSON,
	"llJsonSetValue": func(a []value.Value) value.Value {
		fresh := trimmed(a[2].Text())
		if fresh != jsonDelete && jsonKind(fresh) != jsonNumber {
			fresh = jsonSource(a[2])
		}
		return value.String(jsonSet(trimmed(a[0].Text()), a[1].List(), fresh))
	},
}

var (
	jsonWords     = map[string]string{"true": jsonTrue, "false": jsonFalse, "null": jsonNull}
	jsonWrappers  = map[string]string{"{}": jsonObject, "[]": jsonArray, `""`: jsonString}
	numberPattern = regexp.MustCompile(`^-?(\d+\.?\d*|\.\d+)([eE]-?\d+)?$`)

	escaper   = strings.NewReplacer(`"`, `\"`, `\`, `\\`, `/`, `\/`, "\b", `\b`, "\f", `\f`, "\n", `\n`, "\r", `\r`, "\t", `\t`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\b`, "\b", `\f`, "\f", `\n`, "\n", `\r`, "\r", `\t`, "\t", `\`, "")
)

func trimmed(s string) string { return strings.Trim(s, value.Space) }
func inner(s string) string   { return s[1 : len(s)-1] }
func quoted(s string) string  { return `"` + escaper.Replace(s) + `"` }

// jsonKind gives the type marker of trimmed source text.
func jsonKind(source string) string {
	if len(source) > 1 {
		if kind, ok := jsonWrappers[source[:1]+source[len(source)-1:]]; ok {
			return kind
		}
	}
	if marker, ok := jsonWords[source]; ok {
		return marker
	}
	if numberPattern.MatchString(source) {
		return jsonNumber
	}
	return jsonInvalid
}

// jsonText is source text as a script is given it.
func jsonText(source string) string {
	switch kind := jsonKind(source); kind {
	case jsonString:
		return unescaper.Replace(inner(source))
	case jsonObject, jsonArray, jsonNumber:
		return source
	default:
		return kind
	}
}

// jsonParts cuts an array into the source of its values, or an object into that of its keys and
// values in turn.
func jsonParts(source string) (parts []string) {
	body := trimmed(inner(source))
	if body == "" {
		return nil
	}
	start, depth, inString := 0, 0, false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		case depth == 0 && (c == ',' || c == ':' && source[0] == '{'):
			parts, start = append(parts, trimmed(body[start:i])), i+1
		}
	}
	if parts = append(parts, trimmed(body[start:])); source[0] == '{' && len(parts)%2 == 1 {
		parts = append(parts, "") // a key with no value
	}
	return parts
}

func jsonJoin(kind string, parts []string) string {
	if kind == jsonArray {
		return "[" + strings.Join(parts, ",") + "]"
	}
	var pairs []string
	for pair := range slices.Chunk(parts, 2) {
		pairs = append(pairs, pair[0]+":"+pair[1])
	}
	return "{" + strings.Join(pairs, ",") + "}"
}

// jsonStep takes one step of a path. It gives the kind of container that the step asks for, its
// parts (none if the source is something else), and the index of the value among them, which may
// be out of range. Of two equal keys the last counts.
func jsonStep(source string, step value.Value) (kind string, parts []string, index int) {
	kind = jsonObject
	if step.Type() == value.TInteger {
		kind = jsonArray
	}
	if jsonKind(source) == kind {
		parts = jsonParts(source)
	}
	if kind == jsonArray {
		return kind, parts, step.Int()
	}
	for index = len(parts) - 1; index > 0 && jsonText(parts[index-1]) != step.String(); {
		index -= 2
	}
	return kind, parts, index
}

// jsonFind reads the arguments (json, path), and gives no source if the path leads nowhere.
func jsonFind(a []value.Value) string {
	source := trimmed(a[0].Text())
	for _, step := range a[1].List() {
		_, parts, index := jsonStep(source, step)
		if index < 0 || index >= len(parts) {
			return ""
		}
		source = parts[index]
	}
	return source
}

func jsonSet(source string, path []value.Value, fresh string) string {
	if len(path) == 0 {
		return fresh
	}
	kind, parts, index := jsonStep(source, path[0])
	width := 1
	switch {
	case kind == jsonObject:
		if width = 2; index < 0 {
			parts = append(parts, quoted(path[0].String()), "")
			index = len(parts) - 1
		}
	case index == jsonAppend || index == len(parts):
		index, parts = len(parts), append(parts, "")
	case index < 0 || index > len(parts):
		return jsonInvalid
	}
	switch parts[index] = jsonSet(parts[index], path[1:], fresh); parts[index] {
	case jsonInvalid:
		return jsonInvalid
	case jsonDelete:
		parts = slices.Delete(parts, index+1-width, index+1)
	}
	return jsonJoin(kind, parts)
}

func jsonToList(a []value.Value) value.Value {
	source := trimmed(a[0].Text())
	parts := []string{source}
	switch kind := jsonKind(source); {
	case source == "":
		parts = nil
	case kind == jsonArray, kind == jsonObject:
		parts = jsonParts(source)
	}
	items := make([]value.Value, len(parts))
	for i, part := range parts {
		switch kind := jsonKind(part); {
		case kind == jsonInvalid:
			items[i] = value.String(part)
		case kind != jsonNumber:
			items[i] = value.String(jsonText(part))
		case strings.ContainsAny(part, ".eE"):
			items[i] = value.String(part).Cast(value.TFloat)
		default:
			n, _ := strconv.ParseInt(part, 10, 32) // too large is the nearest integer
			items[i] = value.Int(int(n))
		}
	}
	return value.List(items...)
}

func listToJSON(a []value.Value) value.Value {
	kind, items := a[0].Text(), a[1].List()
	if kind != jsonArray && (kind != jsonObject || len(items)%2 == 1) {
		return value.String(jsonInvalid)
	}
	parts := make([]string, len(items))
	for i, item := range items {
		switch {
		case kind == jsonArray || i%2 == 1:
			parts[i] = jsonSource(item)
		case item.Type().Textual():
			parts[i] = quoted(item.Text())
		default:
			return value.String(jsonInvalid)
		}
	}
	return value.String(jsonJoin(kind, parts))
}

// jsonSource writes a value. A string that looks like JSON goes in unchecked, as on the grid.
func jsonSource(v value.Value) string {
	text := v.Format(cFloat)
	if v.Type().Numeric() {
		return text
	}
	if v.Type() == value.TString {
		text = trimmed(text)
		for word, marker := range jsonWords {
			if text == marker {
				return word
			}
		}
		if kind := jsonKind(text); kind != jsonInvalid && kind != jsonNumber {
			return text
		}
	}
	return quoted(text)
}
