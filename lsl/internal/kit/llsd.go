package kit

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/google/uuid"
)

// llsdMap is a map in LLSD, the viewers' format for structured data.
type llsdMap = map[string]any

// appendLLSD writes a value as binary LLSD, with a map's keys in order.
func appendLLSD(out []byte, value any) []byte {
	number := func(mark byte, n int) []byte { return binary.BigEndian.AppendUint32(append(out, mark), uint32(n)) }
	switch v := value.(type) {
	case int:
		return number('i', v)
	case float64:
		return binary.BigEndian.AppendUint64(append(out, 'r'), math.Float64bits(v))
	case uuid.UUID:
		return append(append(out, 'u'), v[:]...)
	case string:
		return append(number('s', len(v)), v...)
	case []byte:
		return append(number('b', len(v)), v...)
	case []any:
		out = number('[', len(v))
		for _, element := range v {
			out = appendLLSD(out, element)
		}
		return append(out, ']')
	case llsdMap:
		out = number('{', len(v))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			out = appendLLSD(append(number('k', len(key)), key...), v[key])
		}
		return append(out, '}')
	}
	panic(fmt.Sprintf("LLSD has no %T", value))
}
