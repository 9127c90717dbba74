package vm

import (
	"slices"

	"github.com/glowgammon/glowgammon/lsl/internal/syntax"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

type valueExpr func(*Script) value.Value

func (c compiler) value(expr syntax.Expr) valueExpr {
	at := expr.At()
	switch v, fixed := constant(expr, nil); {
	case fixed && v.Type().Shared():
		return func(s *Script) value.Value { return s.made(v, at) }
	case fixed:
		return func(*Script) value.Value { return v }
	case arithmetic(expr) && expr.Type() == value.TInteger:
		n := c.integer(expr)
		return func(s *Script) value.Value { return value.Int(int(n(s))) }
	case arithmetic(expr):
		f := c.float(expr)
		return func(s *Script) value.Value { return value.Float(f(s)) }
	}
	switch e := expr.(type) {
	case *syntax.Ref:
		return load(e)
	case *syntax.Assign:
		return c.assign(e)
	case *syntax.Call:
		return c.call(e)
	case *syntax.Binary:
		return c.apply(at, operator(e), e.Right, e.Left)
	case *syntax.Compose:
		typ := e.Type()
		return c.apply(at, func(_ *Script, items []value.Value) value.Value { return compose(typ, items) }, e.Items...)
	case *syntax.Unary:
		return c.apply(at, func(_ *Script, operand []value.Value) value.Value { return negate(operand[0]) }, e.Operand)
	case *syntax.Cast:
		typ := e.Type()
		return c.apply(at, func(s *Script, operand []value.Value) value.Value { return s.cast(operand[0], typ) }, e.Operand)
	}
	return c.apply(at, func(s *Script, operand []value.Value) value.Value {
		s.host.Print(operand[0].String())
		return value.Value{}
	}, expr.(*syntax.Print).Operand)
}

// An operation makes a value from operands, whose slice it must not keep.
type operation func(s *Script, operands []value.Value) value.Value

// apply evaluates operands in order onto the stack, where they count as live until the
// operation has made its result.
func (c compiler) apply(at syntax.Pos, op operation, exprs ...syntax.Expr) valueExpr {
	operands := each(exprs, c.value)
	return func(s *Script) value.Value {
		base := s.pushAll(operands)
		result := op(s, s.stack[base:])
		if result.Type().Shared() {
			s.made(result, at)
		}
		s.stack = s.stack[:base]
		return result
	}
}

func (s *Script) pushAll(exprs []valueExpr) (base int) {
	base = len(s.stack)
	for _, expr := range exprs {
		s.push(expr(s))
	}
	return base
}

func compose(typ value.Type, items []value.Value) value.Value {
	switch typ {
	case value.TVector:
		return value.Vec(value.Vector{X: items[0].Float(), Y: items[1].Float(), Z: items[2].Float()})
	case value.TRotation:
		return value.Rot(value.Rotation{X: items[0].Float(), Y: items[1].Float(), Z: items[2].Float(), S: items[3].Float()})
	}
	return value.List(slices.Clone(items)...)
}

// place finds a variable. The pointer is good only until the stack next grows.
func (s *Script) place(v *syntax.Variable) *value.Value {
	if v.Global {
		return &s.globals[v.Slot]
	}
	return &s.stack[s.base+v.Slot]
}

func load(ref *syntax.Ref) valueExpr {
	variable, member := ref.Variable, ref.Member
	if member == syntax.Whole {
		return func(s *Script) value.Value { return *s.place(variable) }
	}
	return func(s *Script) value.Value { return value.Float(s.place(variable).Member(member)) }
}

func (c compiler) assign(e *syntax.Assign) valueExpr {
	variable, member, fresh := e.Target.Variable, e.Target.Member, c.value(e.Value)
	store := func(s *Script) value.Value {
		v := fresh(s)
		if place := s.place(variable); member == syntax.Whole {
			*place = v
		} else {
			*place = place.WithMember(member, v.Float())
		}
		return v
	}
	if !e.Postfix {
		return store
	}
	current := load(e.Target)
	return func(s *Script) value.Value {
		old := current(s)
		store(s)
		return old
	}
}
