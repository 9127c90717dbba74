package value

import (
	"math"
	"strconv"
	"strings"
)

// String is the value cast to a string.
func (v Value) String() string {
	switch v.typ {
	case TVoid:
		return ""
	case TVector, TRotation:
		return v.Format(func(f float64) string { return formatFloat(f, 5) })
	}
	return v.Format(ItemFloat)
}

// Format prints the value with the given way of printing floats and members.
func (v Value) Format(float func(float64) string) string {
	switch v.typ {
	case TInteger:
		return strconv.Itoa(v.Int())
	case TFloat:
		return float(v.Float())
	case TString, TKey:
		return v.Text()
	case TList:
		return Join(v.List(), "", float)
	}
	members := []string{float(v.Member(0)), float(v.Member(1)), float(v.Member(2))}
	if v.typ == TRotation {
		members = append(members, float(v.Member(3)))
	}
	return "<" + strings.Join(members, ", ") + ">"
}

// Join prints items with a separator between them.
func Join(items []Value, separator string, float func(float64) string) string {
	var b strings.Builder
	for i, item := range items {
		if i > 0 {
			b.WriteString(separator)
		}
		b.WriteString(item.Format(float))
	}
	return b.String()
}

// ItemFloat prints a float that stands alone or anywhere inside a list.
func ItemFloat(f float64) string { return formatFloat(f, 6) }

// formatFloat rounds twice, as Mono does: to seven significant digits with ties to even, then
// to the decimals with ties away from zero.
func formatFloat(f float64, decimals int) string {
	switch {
	case math.IsNaN(f):
		return "NaN"
	case math.IsInf(f, 1):
		return "Infinity"
	case math.IsInf(f, -1):
		return "-Infinity"
	}
	scientific := strconv.FormatFloat(math.Abs(f), 'e', 6, 64) // d.dddddde±xx
	significant, _ := strconv.Atoi(scientific[:1] + scientific[2:8])
	exponent, _ := strconv.Atoi(scientific[9:])

	// digits is the number in units of its last decimal.
	var digits string
	if shift := exponent - 6 + decimals; shift >= 0 {
		digits = strconv.Itoa(significant) + strings.Repeat("0", shift)
	} else {
		unit := int(math.Pow10(min(-shift, 8)))
		digits = strconv.Itoa((significant + unit/2) / unit)
	}
	sign := ""
	if math.Signbit(f) && (f == 0 || digits != "0") {
		sign = "-"
	}
	digits = strings.Repeat("0", max(0, decimals+1-len(digits))) + digits
	point := len(digits) - decimals
	return sign + digits[:point] + "." + digits[point:]
}
