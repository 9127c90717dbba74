package value

import (
	"math"
	"strconv"
	"strings"
)

// Space is the white space that casts skip and llStringTrim removes.
const Space = " \t\n\v\f\r"

// Numeric says whether the type is integer or float.
func (t Type) Numeric() bool { return t == TInteger || t == TFloat }

// Textual says whether the type is string or key.
func (t Type) Textual() bool { return t == TString || t == TKey }

// CastsTo says whether an explicit cast is legal.
func (t Type) CastsTo(to Type) bool {
	return t != TVoid && (t == to || t == TString || to == TString || to == TList || t.Numeric() && to.Numeric())
}

// ConvertsTo says whether a value of this type is accepted where the other is wanted.
func (t Type) ConvertsTo(to Type) bool {
	return t == to || t == TInteger && to == TFloat || t.Textual() && to.Textual()
}

// Cast converts the value. CastsTo must allow it.
func (v Value) Cast(to Type) Value {
	switch {
	case v.typ == to:
		return v
	case v.typ.Textual() && to.Textual():
		return v.retyped(to)
	case to == TString:
		return String(v.String())
	case to == TList:
		return List(v)
	case v.typ == TInteger:
		return Float(v.Float())
	case v.typ == TFloat:
		return Int(Truncate(v.Float()))
	case to == TInteger:
		return Int(ParseInt(v.Text()))
	case to == TFloat:
		f, _, _ := scanFloat(v.Text())
		return Float(f)
	}
	return parseMembers(v.Text(), to)
}

// Truncate drops a float's fraction. What does not fit in an integer gives the lowest one.
func Truncate(f float64) int {
	if f >= math.MinInt32 && f <= math.MaxInt32 {
		return int(f)
	}
	return math.MinInt32
}

// ParseInt reads the integer that s begins with, or 0.
func ParseInt(s string) int {
	base, sign := int64(10), int64(1)
	if hasHexPrefix(s) {
		base, s = 16, s[2:]
	} else {
		sign, s = scanSign(s)
	}
	var n int64
	for i := 0; i < len(s) && digit(s[i]) < base; i++ {
		if n = n*base + digit(s[i]); n > math.MaxUint32 {
			return -1
		}
	}
	return int(int32(sign * n))
}

func hasHexPrefix(s string) bool { return len(s) > 1 && s[0] == '0' && s[1]|0x20 == 'x' }

// scanSign skips white space and reads an optional sign.
func scanSign(s string) (sign int64, rest string) {
	for s != "" && (s[0] == ' ' || '\t' <= s[0] && s[0] <= '\r') {
		s = s[1:]
	}
	if rest, negative := strings.CutPrefix(s, "-"); negative {
		return -1, rest
	}
	return 1, strings.TrimPrefix(s, "+")
}

// digit is the worth of a hex digit, or 16 for any other byte.
func digit(c byte) int64 {
	switch lower := c | 0x20; {
	case '0' <= c && c <= '9':
		return int64(c - '0')
	case 'a' <= lower && lower <= 'f':
		return int64(lower-'a') + 10
	}
	return 16
}

// scanFloat reads the longest prefix that C's strtod would.
func scanFloat(s string) (f float64, rest string, ok bool) {
	sign, s := scanSign(s)
	end, suffix := numberLength(s, 10, 'e'), ""
	if hasHexPrefix(s) {
		if n := numberLength(s[2:], 16, 'p'); n > 0 {
			end = 2 + n
			if !strings.ContainsAny(s[:end], "pP") {
				suffix = "p0" // Go insists on an exponent
			}
		}
	}
	if end == 0 {
		for _, word := range [...]string{"infinity", "inf", "nan"} {
			if len(s) >= len(word) && strings.EqualFold(s[:len(word)], word) {
				end = len(word)
				break
			}
		}
	}
	if end == 0 {
		return 0, s, false
	}
	f, _ = strconv.ParseFloat(s[:end]+suffix, 64) // out of range is infinity, as in C
	return float64(sign) * f, s[end:], true
}

// numberLength measures the digits, fraction and exponent that s begins with.
func numberLength(s string, base int64, exponent byte) int {
	skip := func(i int, base int64) int {
		for i < len(s) && digit(s[i]) < base {
			i++
		}
		return i
	}
	end := skip(0, base)
	if end < len(s) && s[end] == '.' {
		end = skip(end+1, base)
	}
	if end == 0 || s[:end] == "." {
		return 0
	}
	if end+1 < len(s) && s[end]|0x20 == exponent {
		first := end + 1
		if s[first] == '+' || s[first] == '-' {
			first++
		}
		if last := skip(first, 10); last > first {
			return last
		}
	}
	return end
}

func parseMembers(s string, to Type) Value {
	count := 3
	if to == TRotation {
		count = 4
	}
	var members [4]float32
	for i := range count {
		if s == "" || s[0] != "<,,,"[i] {
			return to.Zero()
		}
		f, rest, ok := scanFloat(s[1:])
		if !ok {
			return to.Zero()
		}
		members[i], s = float32(f), rest
	}
	return Value{body: &members, typ: to}
}
