package builtin

import (
	"math"
	"slices"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

var forward, left, up = value.Vector{X: 1}, value.Vector{Y: 1}, value.Vector{Z: 1}

var rotationFunctions = map[string]Pure{
	"llVecMag":  func(a []value.Value) value.Value { return value.Float(a[0].Vec().Length()) },
	"llVecDist": func(a []value.Value) value.Value { return value.Float(a[0].Vec().Sub(a[1].Vec()).Length()) },
	"llVecNorm": func(a []value.Value) value.Value { return value.Vec(unit(a[0].Vec())) },

	"llRot2Fwd":   turned(forward),
	"llRot2Left":  turned(left),
	"llRot2Up":    turned(up),
	"llRot2Angle": func(a []value.Value) value.Value { return value.Float(angle(a[0].Rot())) },
	"llRot2Axis":  axis,
	"llRot2Euler": toEuler,
	"llAngleBetween": func(a []value.Value) value.Value {
		return value.Float(angle(a[0].Rot().Then(a[1].Rot().Conjugate())))
	},

	"llAxisAngle2Rot": func(a []value.Value) value.Value { return value.Rot(around(a[0].Vec(), a[1].Float())) },
	"llEuler2Rot":     fromEuler,
	"llAxes2Rot":      fromAxes,
	"llRotBetween":    between,
}

func unit(v value.Vector) value.Vector {
	if v.Length() == 0 {
		return v
	}
	return v.Scale(1 / v.Length())
}

func vectorPart(r value.Rotation) value.Vector { return value.Vector{X: r.X, Y: r.Y, Z: r.Z} }

func turned(direction value.Vector) Pure {
	return func(a []value.Value) value.Value {
		if a[0].Rot() == (value.Rotation{}) {
			return value.Vec(direction)
		}
		return value.Vec(unit(direction.Rotate(a[0].Rot())))
	}
}

func angle(r value.Rotation) float64 { return 2 * math.Atan2(vectorPart(r).Length(), math.Abs(r.S)) }

func axis(a []value.Value) value.Value {
	r := a[0].Rot()
	return value.Vec(unit(vectorPart(r)).Scale(math.Copysign(1, r.S)))
}

func around(axis value.Vector, angle float64) value.Rotation {
	if axis.Length() == 0 {
		return value.Identity
	}
	sin, cos := math.Sincos(angle / 2)
	v := unit(axis).Scale(sin)
	return value.Rotation{X: v.X, Y: v.Y, Z: v.Z, S: cos}
}

// fromEuler turns about Z, then Y, then X. Like the grid it goes by way of the axes, which
// decides the result's sign.
func fromEuler(a []value.Value) value.Value {
	v := a[0].Vec()
	r := around(up, v.Z).Then(around(left, v.Y)).Then(around(forward, v.X))
	return value.Rot(withAxes(forward.Rotate(r), left.Rotate(r), up.Rotate(r)))
}

func fromAxes(a []value.Value) value.Value {
	return value.Rot(withAxes(a[0].Vec(), a[1].Vec(), a[2].Vec()))
}

// withAxes is the rotation that takes forward, left and up to f, l and u.
func withAxes(f, l, u value.Vector) value.Rotation {
	// Each row is the quaternion times four of one of its members. Use a row that is far from zero.
	rows := [4][4]float64{
		{1 + f.X - l.Y - u.Z, f.Y + l.X, f.Z + u.X, l.Z - u.Y},
		{f.Y + l.X, 1 - f.X + l.Y - u.Z, l.Z + u.Y, u.X - f.Z},
		{f.Z + u.X, l.Z + u.Y, 1 - f.X - l.Y + u.Z, f.Y - l.X},
		{l.Z - u.Y, u.X - f.Z, f.Y - l.X, 1 + f.X + l.Y + u.Z},
	}
	best := 3
	if diagonal := []float64{f.X, l.Y, u.Z}; f.X+l.Y+u.Z <= 0 {
		best = slices.Index(diagonal, slices.Max(diagonal))
	}
	q, scale := rows[best], 0.5/math.Sqrt(rows[best][best])
	return value.Rotation{X: q[0] * scale, Y: q[1] * scale, Z: q[2] * scale, S: q[3] * scale}
}

func toEuler(a []value.Value) value.Value {
	r := a[0].Rot()
	norm := vectorPart(r).Dot(vectorPart(r)) + r.S*r.S
	if norm == 0 {
		return value.TVector.Zero()
	}
	sinY := 2 * (r.X*r.Z + r.Y*r.S) / norm
	angles := value.Vector{Y: math.Asin(min(max(sinY, -1), 1))}
	if math.Abs(sinY) > 0.99999 { // X and Z are one axis
		angles.Z = math.Atan2(r.Z*r.S+r.X*r.Y, norm/2-r.X*r.X-r.Z*r.Z)
	} else {
		angles.X = math.Atan2(r.X*r.S-r.Y*r.Z, norm/2-r.X*r.X-r.Y*r.Y)
		angles.Z = math.Atan2(r.Z*r.S-r.X*r.Y, norm/2-r.Z*r.Z-r.Y*r.Y)
	}
	return value.Vec(angles)
}

func between(a []value.Value) value.Value {
	from, to := unit(a[0].Vec()), unit(a[1].Vec())
	axis, cos := from.Cross(to), from.Dot(to)
	turn := math.Atan2(axis.Length(), cos)
	if axis.Length() < 1e-7 && cos < 0 { // opposite ways, so any axis across them will do
		if axis = forward.Sub(from.Scale(from.X)); axis.Length() < 1e-4 {
			axis = up
		}
	}
	return value.Rot(around(axis, turn))
}
