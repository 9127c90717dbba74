package builtin

import (
	"math"
	"math/big"
	"slices"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

var mathFunctions = map[string]Pure{
	"llAbs":   func(a []value.Value) value.Value { return value.Int(max(a[0].Int(), -a[0].Int())) },
	"llFabs":  onFloat(math.Abs),
	"llSqrt":  onFloat(math.Sqrt),
	"llSin":   onFloat(math.Sin),
	"llCos":   onFloat(math.Cos),
	"llTan":   onFloat(math.Tan),
	"llAsin":  onFloat(math.Asin),
	"llAcos":  onFloat(math.Acos),
	"llLog":   logarithm(math.Log),
	"llLog10": logarithm(math.Log10),
	"llAtan2": func(a []value.Value) value.Value { return value.Float(math.Atan2(a[0].Float(), a[1].Float())) },
	"llPow":   func(a []value.Value) value.Value { return value.Float(math.Pow(a[0].Float(), a[1].Float())) },
	"llFloor": rounding(math.Floor),
	"llCeil":  rounding(math.Ceil),
	"llRound": rounding(func(f float64) float64 { return math.Floor(f + 0.5) }),

	"llModPow":         modPow,
	"llListStatistics": statistics,

	"llLinear2sRGB": onChannels(func(c float64) float64 {
		if c <= 0.0031308 {
			return c * 12.92
		}
		return 1.055*math.Pow(c, 1/2.4) - 0.055
	}),
	"llsRGB2Linear": onChannels(func(c float64) float64 {
		if c <= 0.04045 {
			return c / 12.92
		}
		return math.Pow((c+0.055)/1.055, 2.4)
	}),
}

func onFloat(f func(float64) float64) Pure {
	return func(a []value.Value) value.Value { return value.Float(f(a[0].Float())) }
}

func logarithm(log func(float64) float64) Pure {
	return onFloat(func(f float64) float64 {
		if f > 0 {
			return log(f)
		}
		return 0
	})
}

func rounding(round func(float64) float64) Pure {
	return func(a []value.Value) value.Value { return value.Int(value.Truncate(round(a[0].Float()))) }
}

func onChannels(f func(float64) float64) Pure {
	return func(a []value.Value) value.Value {
		colour := a[0].Vec()
		return value.Vec(value.Vector{X: f(colour.X), Y: f(colour.Y), Z: f(colour.Z)})
	}
}

func modPow(a []value.Value) value.Value {
	if a[2].Int() == 0 {
		return value.Int(0)
	}
	unsigned := func(i int) *big.Int { return big.NewInt(int64(uint32(a[i].Int()))) }
	return value.Int(int(new(big.Int).Exp(unsigned(0), unsigned(1), unsigned(2)).Int64()))
}

func statistics(a []value.Value) value.Value {
	var numbers []float64
	sum, squares, product := 0.0, 0.0, 1.0
	for _, item := range a[1].List() {
		if item.Type().Numeric() {
			f := item.Float()
			numbers = append(numbers, f)
			sum, squares, product = sum+f, squares+f*f, product*f
		}
	}
	slices.Sort(numbers)
	n, last := float64(len(numbers)), len(numbers)-1
	if n == 0 {
		return value.Float(0)
	}
	byOperation := []float64{ // LIST_STAT_RANGE to LIST_STAT_GEOMETRIC_MEAN
		numbers[last] - numbers[0],
		numbers[0],
		numbers[last],
		sum / n,
		(numbers[last/2] + numbers[len(numbers)/2]) / 2,
		math.Sqrt(max(squares-sum*sum/n, 0) / max(n-1, 1)),
		sum,
		squares,
		n,
		math.Pow(product, 1/n),
	}
	if operation := a[0].Int(); operation >= 0 && operation < len(byOperation) {
		return value.Float(byOperation[operation])
	}
	return value.Float(0)
}
