package vm

import (
	"github.com/glowgammon/glowgammon/lsl/internal/syntax"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// operator is any binary operator but those between two numbers. Its operands come in the order
// of evaluation: right, then left.
func operator(e *syntax.Binary) operation {
	do := meaning(e)
	byNumber := e.Op == "/" && e.Right.Type() == value.TFloat
	return func(s *Script, operands []value.Value) value.Value {
		if byNumber && operands[0].Float() == 0 {
			s.fail(e.Pos, ErrMath)
		}
		return do(operands[1], operands[0])
	}
}

func meaning(e *syntax.Binary) func(a, b value.Value) value.Value {
	equal := e.Op == "=="
	switch left := e.Left.Type(); {
	case e.Type() == value.TList, e.Type() == value.TString:
		return value.Concat
	case left == value.TList && equal:
		return func(a, b value.Value) value.Value { return value.Bool(len(a.List()) == len(b.List())) }
	case left == value.TList:
		return func(a, b value.Value) value.Value { return value.Int(len(a.List()) - len(b.List())) }
	case left.Textual():
		return func(a, b value.Value) value.Value { return value.Bool((a.Text() == b.Text()) == equal) }
	case e.Type() == value.TInteger:
		return func(a, b value.Value) value.Value { return value.Bool(a.Equal(b) == equal) }
	}
	return geometry[e.Left.Type().String()+" "+e.Op+" "+e.Right.Type().String()]
}

var geometry = map[string]func(a, b value.Value) value.Value{
	"vector + vector":   func(a, b value.Value) value.Value { return value.Vec(a.Vec().Add(b.Vec())) },
	"vector - vector":   func(a, b value.Value) value.Value { return value.Vec(a.Vec().Sub(b.Vec())) },
	"vector * vector":   func(a, b value.Value) value.Value { return value.Float(a.Vec().Dot(b.Vec())) },
	"vector % vector":   func(a, b value.Value) value.Value { return value.Vec(a.Vec().Cross(b.Vec())) },
	"float * vector":    func(a, b value.Value) value.Value { return value.Vec(b.Vec().Scale(a.Float())) },
	"vector * float":    func(a, b value.Value) value.Value { return value.Vec(a.Vec().Scale(b.Float())) },
	"vector * rotation": func(a, b value.Value) value.Value { return value.Vec(a.Vec().Rotate(b.Rot())) },
	"vector / rotation": func(a, b value.Value) value.Value { return value.Vec(a.Vec().Rotate(b.Rot().Conjugate())) },
	"vector / float": func(a, b value.Value) value.Value {
		v, f := a.Vec(), b.Float()
		return value.Vec(value.Vector{X: v.X / f, Y: v.Y / f, Z: v.Z / f})
	},

	"rotation + rotation": addRotations,
	"rotation - rotation": func(a, b value.Value) value.Value { return addRotations(a, negate(b)) },
	"rotation * rotation": func(a, b value.Value) value.Value { return value.Rot(a.Rot().Then(b.Rot())) },
	"rotation / rotation": func(a, b value.Value) value.Value { return value.Rot(a.Rot().Then(b.Rot().Conjugate())) },
}

func addRotations(a, b value.Value) value.Value {
	p, q := a.Rot(), b.Rot()
	return value.Rot(value.Rotation{X: p.X + q.X, Y: p.Y + q.Y, Z: p.Z + q.Z, S: p.S + q.S})
}

// negate is unary minus on a vector or a rotation.
func negate(v value.Value) value.Value {
	if v.Type() == value.TVector {
		return value.Vec(v.Vec().Scale(-1))
	}
	r := v.Rot().Conjugate()
	r.S = -r.S
	return value.Rot(r)
}
