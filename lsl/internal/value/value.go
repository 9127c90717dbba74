// Package value holds LSL's seven types: their values, casts, printed forms and sizes in memory.
package value

import (
	"math"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// Type is an LSL type, numbered as llGetListEntryType numbers it.
type Type uint8

// The types. TVoid is what a function with no result gives.
const (
	TVoid Type = iota
	TInteger
	TFloat
	TString
	TKey
	TVector
	TRotation
	TList
)

var typeNames = [...]string{"no value", "integer", "float", "string", "key", "vector", "rotation", "list"}

func (t Type) String() string { return typeNames[t] }

// Types maps each type's keyword to the type.
var Types = map[string]Type{
	"integer": TInteger, "float": TFloat, "string": TString, "key": TKey,
	"vector": TVector, "rotation": TRotation, "quaternion": TRotation, "list": TList,
}

// Value is an immutable LSL value, to be compared with Equal. The zero Value is no value.
type Value struct {
	// body is a *text, *[]Value or *[4]float32, or nil for a number.
	body any
	// bits holds a number itself; for a text or a list, the bytes that it takes in a script.
	bits uint32
	typ  Type
}

type text struct {
	utf8   string
	length int // in code points
}

// Int makes an integer, wrapping n to 32 bits.
func Int(n int) Value { return Value{bits: uint32(n), typ: TInteger} }

// Bool makes TRUE or FALSE.
func Bool(b bool) Value {
	if b {
		return Int(1)
	}
	return Int(0)
}

// Float makes a float, rounding f to single precision.
func Float(f float64) Value { return Value{bits: math.Float32bits(float32(f)), typ: TFloat} }

// String makes a string.
func String(s string) Value { return new(text).fill(s) }

func (t *text) fill(s string) Value {
	*t = text{s, utf8.RuneCountInString(s)}
	units := t.length
	if t.length != len(s) {
		units = 0
		for _, r := range s {
			units += utf16.RuneLen(r)
		}
	}
	return Value{t, uint32(textBytes + 2*units), TString}
}

// Key makes a key, which may hold any text.
func Key(s string) Value { return String(s).retyped(TKey) }

func (v Value) retyped(t Type) Value { return Value{v.body, v.bits, t} }

// Vec makes a vector, rounding it to single precision.
func Vec(v Vector) Value {
	return Value{body: &[4]float32{float32(v.X), float32(v.Y), float32(v.Z)}, typ: TVector}
}

// Rot makes a rotation, rounding it to single precision.
func Rot(r Rotation) Value {
	return Value{body: &[4]float32{float32(r.X), float32(r.Y), float32(r.Z), float32(r.S)}, typ: TRotation}
}

// List makes a list that keeps the slice it is given. No item may be a list.
func List(items ...Value) Value {
	bytes := listBytes
	for _, item := range items {
		bytes += item.itemBytes()
	}
	return Value{&items, uint32(bytes), TList}
}

// Strings makes a list of strings.
func Strings(texts []string) Value {
	bodies := make([]text, len(texts))
	items := make([]Value, len(texts))
	for i, s := range texts {
		items[i] = bodies[i].fill(s)
	}
	return List(items...)
}

// Concat is a + b, for two strings or where either is a list.
func Concat(a, b Value) Value {
	if a.typ != TList && b.typ != TList {
		return Value{&text{a.Text() + b.Text(), a.Length() + b.Length()}, a.bits + b.bits - textBytes, TString}
	}
	a, b = a.Cast(TList), b.Cast(TList)
	items := slices.Concat(a.List(), b.List())
	return Value{&items, a.bits + b.bits - listBytes, TList}
}

var zeros = [...]Value{{}, Int(0), Float(0), String(""), Key(""), Vec(Vector{}), Rot(Identity), List()}

// Zero is what a variable of the type holds before it is given a value.
func (t Type) Zero() Value { return zeros[t] }

// Type is the value's type.
func (v Value) Type() Type { return v.typ }

// Int reads an integer.
func (v Value) Int() int { return int(int32(v.bits)) }

// Float reads a float or an integer.
func (v Value) Float() float64 {
	if v.typ == TInteger {
		return float64(int32(v.bits))
	}
	return float64(math.Float32frombits(v.bits))
}

// Text reads a string or a key.
func (v Value) Text() string { return v.body.(*text).utf8 }

// Length counts the code points of a string or a key.
func (v Value) Length() int { return v.body.(*text).length }

// List reads a list. The slice is shared and must not be changed.
func (v Value) List() []Value { return *v.body.(*[]Value) }

// Vec reads a vector.
func (v Value) Vec() Vector {
	p := v.body.(*[4]float32)
	return Vector{float64(p[0]), float64(p[1]), float64(p[2])}
}

// Rot reads a rotation.
func (v Value) Rot() Rotation {
	p := v.body.(*[4]float32)
	return Rotation{float64(p[0]), float64(p[1]), float64(p[2]), float64(p[3])}
}

// Member reads x, y, z or s, counted from 0, of a vector or a rotation.
func (v Value) Member(i int) float64 { return float64(v.body.(*[4]float32)[i]) }

// WithMember is the vector or rotation with one member replaced.
func (v Value) WithMember(i int, f float64) Value {
	members := *v.body.(*[4]float32)
	members[i] = float32(f)
	return Value{body: &members, typ: v.typ}
}

// True says whether the value passes as a condition.
func (v Value) True() bool {
	switch v.typ {
	case TInteger, TFloat:
		return v.Float() != 0
	case TString:
		return v.Text() != ""
	case TKey:
		return IsUUID(v.Text()) && v.Text() != NullKey
	case TList:
		return len(v.List()) > 0
	}
	return !v.Equal(v.typ.Zero())
}

// Equal says whether two list items have the same type and contents.
func (v Value) Equal(w Value) bool {
	if v.typ != w.typ {
		return false
	}
	switch v.typ {
	case TInteger, TFloat:
		return v.Float() == w.Float()
	case TString, TKey:
		return v.Text() == w.Text()
	}
	return v.Rot() == w.Rot()
}

// NullKey is the text of NULL_KEY.
const NullKey = "00000000-0000-0000-0000-000000000000"

// IsUUID says whether s is hex digits in groups of 8-4-4-4-12.
func IsUUID(s string) bool {
	if len(s) != len(NullKey) {
		return false
	}
	for i := range len(s) {
		if dash := NullKey[i] == '-'; dash && s[i] != '-' || !dash && digit(s[i]) > 15 {
			return false
		}
	}
	return true
}

// What values take in a script's memory, in bytes.
const (
	textBytes = 18 // and 2 for each UTF-16 unit
	keyExtra  = 12
	listBytes = 36 // and its items
)

// Bytes estimates what a variable holding the value takes in a script's memory.
func (v Value) Bytes() int {
	switch v.typ {
	case TString, TList:
		return int(v.bits)
	case TKey:
		return int(v.bits) + keyExtra
	}
	return fixedBytes[v.typ]
}

var fixedBytes = [TList]int{TInteger: 4, TFloat: 4, TVector: 24, TRotation: 28}

// itemBytes is Bytes for a list's item, where a number is boxed.
func (v Value) itemBytes() int { return max(v.Bytes(), 16) }

// Shared says whether copies of a value of this type take no further memory.
func (t Type) Shared() bool { return t == TString || t == TKey || t == TList }

// Shares says whether two strings, keys or lists are one in memory.
func (v Value) Shares(w Value) bool { return v.bits == w.bits && v.body == w.body }
