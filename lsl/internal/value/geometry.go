package value

import "math"

// Vector is a vector being worked on, in double precision.
type Vector struct{ X, Y, Z float64 }

// Add is v + w.
func (v Vector) Add(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub is v - w.
func (v Vector) Sub(w Vector) Vector { return Vector{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale is v * f.
func (v Vector) Scale(f float64) Vector { return Vector{v.X * f, v.Y * f, v.Z * f} }

// Dot is v * w.
func (v Vector) Dot(w Vector) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross is v % w.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Length is the vector's magnitude.
func (v Vector) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Rotate is v * r. A rotation that is not of unit length also scales.
func (v Vector) Rotate(r Rotation) Vector {
	q := r.Conjugate().Then(Rotation{v.X, v.Y, v.Z, 0}).Then(r)
	return Vector{q.X, q.Y, q.Z}
}

// Rotation is a quaternion being worked on, in double precision. S is the scalar part.
type Rotation struct{ X, Y, Z, S float64 }

// Identity is ZERO_ROTATION.
var Identity = Rotation{S: 1}

// Then is a * b: first a, then b.
func (a Rotation) Then(b Rotation) Rotation {
	return Rotation{
		a.X*b.S + a.S*b.X + a.Z*b.Y - a.Y*b.Z,
		a.Y*b.S - a.Z*b.X + a.S*b.Y + a.X*b.Z,
		a.Z*b.S + a.Y*b.X - a.X*b.Y + a.S*b.Z,
		a.S*b.S - a.X*b.X - a.Y*b.Y - a.Z*b.Z,
	}
}

// Conjugate is the opposite turn.
func (a Rotation) Conjugate() Rotation { return Rotation{-a.X, -a.Y, -a.Z, a.S} }
