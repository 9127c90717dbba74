package board

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/engine"
)

// fill sets some of a value's exported parts at random.
func fill(v reflect.Value, chance *rand.Rand) {
	if v.Type() == reflect.TypeFor[engine.Game]() { // a zero one cannot be written
		v.Set(reflect.ValueOf(engine.NewGame(engine.Backgammon)))
		return
	}
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf([]time.Time{{}, time.Unix(2e9, chance.Int64N(1e9))}[chance.IntN(2)]))
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				fill(value, chance)
			}
		}
	case chance.IntN(3) == 0:
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), chance)
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), chance.IntN(3), 2))
		}
		for i := range v.Len() {
			fill(v.Index(i), chance)
		}
	case kind == reflect.String:
		v.SetString([]string{"Ada Moss", "<a> & \"b\"\\\n\x00", "語\u2028😀", "a name of more than thirty-two bytes, cut sho\xe8"}[chance.IntN(4)])
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(1)
	default:
		v.SetUint(1)
	}
}

func TestAStateIsWrittenAsTheStandardLibraryWouldWriteIt(t *testing.T) {
	chance, s := rand.New(rand.NewPCG(1, 1)), new(state)
	for range 300 {
		want, err := json.Marshal(s)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := s.appendTo(make([]byte, 0, 100)); string(got) != string(want)+"\n" || err != nil {
			t.Fatalf("got %s, %v\nwant %s", got, err, want)
		}
		s = new(state)
		fill(reflect.ValueOf(s).Elem(), chance)
	}
}
