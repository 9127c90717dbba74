package builtin

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

var (
	awkwardIntegers = []int{0, 1, 2, 3, 7, -1, -2, -3, -7, math.MaxInt32, math.MinInt32}
	awkwardFloats   = []float64{0, 1, -1, 0.5, 1e38, math.Inf(1), math.NaN()}
	awkwardTexts    = []string{
		"", "a", "é€😀", "%", "%é", "%C3", "YQ", "Y", "<,", `"`, `[`, `["\]`, `{"a"}`, `{"a":[1,{}]}`, `[,]`, "sha1",
		jsonArray, jsonObject, jsonDelete,
	}
)

func awkward(chance *rand.Rand, t value.Type) value.Value {
	float := func() float64 { return awkwardFloats[chance.IntN(len(awkwardFloats))] }
	switch t {
	case value.TInteger:
		return value.Int(awkwardIntegers[chance.IntN(len(awkwardIntegers))])
	case value.TFloat:
		return value.Float(float())
	case value.TVector:
		return value.Vec(value.Vector{X: float(), Y: float(), Z: float()})
	case value.TRotation:
		return value.Rot(value.Rotation{X: float(), Y: float(), Z: float(), S: float()})
	case value.TList:
		items := make([]value.Value, chance.IntN(5))
		for i := range items {
			items[i] = awkward(chance, value.Type(1+chance.IntN(int(value.TRotation))))
		}
		return value.List(items...)
	}
	return value.String(awkwardTexts[chance.IntN(len(awkwardTexts))]).Cast(t)
}

// On the grid no argument makes a pure function fail, and none is changed by the call.
func TestPureFunctionsTakeAnyArguments(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for _, name := range slices.Sorted(maps.Keys(Functions)) {
		f := Functions[name]
		for i := 0; f.Pure != nil && i < 500; i++ {
			var args []value.Value
			for _, param := range f.Params {
				args = append(args, awkward(chance, param))
			}
			before := value.Join(args, "|", cFloat)
			got := f.Pure(args)
			if got.Type() != f.Result || !utf8.ValidString(got.String()) || value.Join(args, "|", cFloat) != before {
				t.Fatalf("%s(%s) gave %s %q and left %v", name, before, got.Type(), got, args)
			}
		}
	}
}

func TestRangesFollowTheirDefinition(t *testing.T) {
	const text = "aé€z"
	runes := []rune(text)
	for start := -6; start <= 6; start++ {
		for end := -6; end <= 6; end++ {
			s, e := position(value.Int(start), len(runes)), position(value.Int(end), len(runes))
			var selected, rest string
			for i, r := range runes {
				if s <= i && i <= e || s > e && (i <= e || i >= s) {
					selected += string(r)
				} else {
					rest += string(r)
				}
			}
			list := value.Strings([]string{"a", "é", "€", "z"})
			for name, want := range map[string]string{
				"llGetSubString": selected, "llList2List": selected, "llDeleteSubString": rest, "llDeleteSubList": rest,
			} {
				f := Functions[name]
				if got := f.Pure([]value.Value{list.Cast(f.Result), value.Int(start), value.Int(end)}); got.String() != want {
					t.Errorf("%s(%s, %d, %d) is %q, want %q", name, text, start, end, got, want)
				}
			}
		}
	}
}
