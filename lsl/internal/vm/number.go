package vm

import (
	"errors"
	"math"

	"github.com/glowgammon/glowgammon/lsl/internal/syntax"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// ErrMath is the fault of a division by zero.
var ErrMath = errors.New("Math Error") //lint:ignore ST1005 the grid's own words

// Arithmetic works on bare numbers. That is fast, and it is also how Mono behaves: a float has
// double precision until it becomes a Value.
type (
	intExpr   func(*Script) int32
	floatExpr func(*Script) float64
)

func truth(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// arithmetic says whether an expression is worked out on bare numbers.
func arithmetic(expr syntax.Expr) bool {
	switch e := expr.(type) {
	case *syntax.Unary:
		return e.Type().Numeric()
	case *syntax.Binary:
		return e.Left.Type().Numeric() && e.Right.Type().Numeric()
	case *syntax.Cast:
		return e.Type() == value.TFloat && e.Operand.Type().Numeric()
	}
	return false
}

func (c compiler) integer(expr syntax.Expr) intExpr {
	switch e := expr.(type) {
	case *syntax.Literal:
		n := int32(e.Value.Int())
		return func(*Script) int32 { return n }
	case *syntax.Ref:
		slot := e.Variable.Slot
		if e.Variable.Global {
			return func(s *Script) int32 { return int32(s.globals[slot].Int()) }
		}
		return func(s *Script) int32 { return int32(s.stack[s.base+slot].Int()) }
	case *syntax.Unary:
		operand := c.integer(e.Operand)
		switch e.Op {
		case "-":
			return func(s *Script) int32 { return -operand(s) }
		case "~":
			return func(s *Script) int32 { return ^operand(s) }
		}
		return func(s *Script) int32 { return truth(operand(s) == 0) }
	case *syntax.Binary:
		switch e.Left.Type() {
		case value.TInteger:
			return integerOperator(e, c.integer(e.Left), c.integer(e.Right))
		case value.TFloat:
			return comparison(e.Op, c.float(e.Left), c.float(e.Right))
		}
	}
	v := c.value(expr)
	return func(s *Script) int32 { return int32(v(s).Int()) }
}

// integerOperator, like every operator, evaluates its right operand first, and always both.
func integerOperator(e *syntax.Binary, left, right intExpr) intExpr {
	divisor := func(s *Script) (a, b int32) {
		if b, a = right(s), left(s); b == 0 {
			s.fail(e.Pos, ErrMath)
		}
		return a, b
	}
	switch e.Op {
	case "+":
		return func(s *Script) int32 { return right(s) + left(s) }
	case "-":
		return func(s *Script) int32 { b := right(s); return left(s) - b }
	case "*":
		return func(s *Script) int32 { return right(s) * left(s) }
	case "/":
		return func(s *Script) int32 { a, b := divisor(s); return a / b }
	case "%":
		return func(s *Script) int32 { a, b := divisor(s); return a % b }
	case "<<":
		return func(s *Script) int32 { b := right(s); return left(s) << (b & 31) }
	case ">>":
		return func(s *Script) int32 { b := right(s); return left(s) >> (b & 31) }
	case "&":
		return func(s *Script) int32 { return right(s) & left(s) }
	case "^":
		return func(s *Script) int32 { return right(s) ^ left(s) }
	case "|":
		return func(s *Script) int32 { return right(s) | left(s) }
	case "&&":
		return func(s *Script) int32 { return truth(right(s) != 0) & truth(left(s) != 0) }
	case "||":
		return func(s *Script) int32 { return truth(right(s)|left(s) != 0) }
	}
	return comparison(e.Op, left, right)
}

func comparison[N int32 | float64](op string, left, right func(*Script) N) intExpr {
	switch op {
	case "<":
		return func(s *Script) int32 { return truth(right(s) > left(s)) }
	case "<=":
		return func(s *Script) int32 { return truth(right(s) >= left(s)) }
	case ">":
		return func(s *Script) int32 { return truth(right(s) < left(s)) }
	case ">=":
		return func(s *Script) int32 { return truth(right(s) <= left(s)) }
	case "==":
		return func(s *Script) int32 { return truth(right(s) == left(s)) }
	}
	return func(s *Script) int32 { return truth(right(s) != left(s)) }
}

// float compiles a float, or an integer that is to become one.
func (c compiler) float(expr syntax.Expr) floatExpr {
	if expr.Type() == value.TInteger {
		n := c.integer(expr)
		return func(s *Script) float64 { return float64(n(s)) }
	}
	if !arithmetic(expr) {
		v := c.value(expr)
		return func(s *Script) float64 { return v(s).Float() }
	}
	switch e := expr.(type) {
	case *syntax.Unary:
		operand := c.float(e.Operand)
		return func(s *Script) float64 { return -operand(s) }
	case *syntax.Binary:
		return floatOperator(e, c.float(e.Left), c.float(e.Right))
	}
	return c.float(expr.(*syntax.Cast).Operand)
}

func floatOperator(e *syntax.Binary, left, right floatExpr) floatExpr {
	switch e.Op {
	case "+":
		return func(s *Script) float64 { return right(s) + left(s) }
	case "-":
		return func(s *Script) float64 { b := right(s); return left(s) - b }
	case "*":
		return func(s *Script) float64 { return right(s) * left(s) }
	}
	return func(s *Script) float64 {
		b := right(s)
		quotient := left(s) / b
		if b == 0 || math.IsNaN(quotient) {
			s.fail(e.Pos, ErrMath)
		}
		return quotient
	}
}
