// Package builtin knows LSL's functions, events and constants, and implements the functions
// that need no world.
package builtin

import (
	_ "embed"
	"iter"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// Function is an ll-function.
type Function struct {
	Name   string
	Params []value.Type
	Result value.Type
	// Delay is how long a call makes the script sleep.
	Delay time.Duration
	// Pure computes the result from arguments of the declared types. It is nil for a function
	// that needs the script or the world.
	Pure Pure
}

// Pure is the body of a function that depends on its arguments alone. It must not keep args.
type Pure func(args []value.Value) value.Value

var (
	//go:embed functions.txt
	functionTable string
	//go:embed events.txt
	eventTable string
	//go:embed constants.txt
	constantTable string
)

// The names that the language defines. Events gives each event's parameters.
var (
	Functions = readFunctions(stringFunctions, listFunctions, mathFunctions, rotationFunctions, encodingFunctions, jsonFunctions)
	Events    = readEvents()
	Constants = readConstants()
)

// Int is the value of an integer constant. It panics if there is none of that name.
func Int(name string) int {
	constant := Constants[name]
	if constant.Type() != value.TInteger {
		panic("builtin: no integer constant " + name)
	}
	return constant.Int()
}

// entries yields each word of a table with the first word of its line.
func entries(table string) iter.Seq2[string, string] {
	return func(yield func(head, word string) bool) {
		for line := range strings.Lines(table) {
			words := strings.Fields(line)
			for i := 1; i < len(words) && words[0] != "#"; i++ {
				if !yield(words[0], words[i]) {
					return
				}
			}
		}
	}
}

func readSignature(signature string) (params []value.Type, result value.Type) {
	const letters = " ifskvrl" // in the order of the types' numbers
	before, after, _ := strings.Cut(signature[1:], ")")
	for _, letter := range before {
		params = append(params, value.Type(strings.IndexRune(letters, letter)))
	}
	return params, value.Type(strings.Index(letters, after))
}

func readFunctions(families ...map[string]Pure) map[string]*Function {
	functions := map[string]*Function{}
	for signature, word := range entries(functionTable) {
		name, delay, delayed := strings.Cut(word, "+")
		f := &Function{Name: name}
		f.Params, f.Result = readSignature(signature)
		if delayed {
			f.Delay = must(time.ParseDuration(delay))
		}
		functions[name] = f
	}
	for _, family := range families {
		for name, body := range family {
			functions[name].Pure = body
		}
	}
	return functions
}

func readEvents() map[string][]value.Type {
	events := map[string][]value.Type{}
	for signature, name := range entries(eventTable) {
		events[name], _ = readSignature(signature)
	}
	return events
}

func readConstants() map[string]value.Value {
	const plywood = "89556747-24cb-43ed-920b-47caed15465f"
	constants := map[string]value.Value{
		"PI":         value.Float(math.Pi),
		"TWO_PI":     value.Float(2 * math.Pi),
		"PI_BY_TWO":  value.Float(math.Pi / 2),
		"DEG_TO_RAD": value.Float(math.Pi / 180),
		"RAD_TO_DEG": value.Float(180 / math.Pi),
		"SQRT2":      value.Float(math.Sqrt2),

		"ZERO_VECTOR":            value.TVector.Zero(),
		"ZERO_ROTATION":          value.TRotation.Zero(),
		"TOUCH_INVALID_VECTOR":   value.TVector.Zero(),
		"TOUCH_INVALID_TEXCOORD": value.Vec(value.Vector{X: -1, Y: -1}),
	}
	for name, text := range map[string]string{
		"NULL_KEY":            value.NullKey,
		"EOF":                 "\n\n\n",
		"NAK":                 "\n\x15\n",
		"URL_REQUEST_DENIED":  "URL_REQUEST_DENIED",
		"URL_REQUEST_GRANTED": "URL_REQUEST_GRANTED",
		"TEXTURE_BLANK":       "5748decc-f629-461c-9a36-a35a221fe21f",
		"TEXTURE_MEDIA":       "8b5fec65-8d8d-9dc5-cda8-8fdf2716e361",
		"TEXTURE_TRANSPARENT": "8dcd4a48-2d37-4909-9f78-f7a9eb4ef903",
		"TEXTURE_DEFAULT":     plywood,
		"TEXTURE_PLYWOOD":     plywood,
		"JSON_INVALID":        jsonInvalid,
		"JSON_OBJECT":         jsonObject,
		"JSON_ARRAY":          jsonArray,
		"JSON_NUMBER":         jsonNumber,
		"JSON_STRING":         jsonString,
		"JSON_NULL":           jsonNull,
		"JSON_TRUE":           jsonTrue,
		"JSON_FALSE":          jsonFalse,
		"JSON_DELETE":         jsonDelete,
	} {
		constants[name] = value.String(text)
	}
	for prefix, word := range entries(constantTable) {
		name, number, _ := strings.Cut(word, "=")
		constants[strings.TrimPrefix(prefix, "-")+name] = value.Int(must(strconv.Atoi(number)))
	}
	return constants
}

// must stops the program on a slip in an embedded table.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
