package conventions

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
)

// Among an expression's values, these stand for any whole number, and for what cannot be told from the source.
const anyNumber, unknown = "0", "?"

// farthest is through how many variables, fields and functions a value is traced.
const farthest = 6

// tracer works out which strings an expression can give. It takes a list or a map for its elements.
type tracer struct {
	*source
	// given is all that is ever assigned or passed to a variable or a field, or that a function returns.
	given map[types.Object][]ast.Expr
	// narrowed is for an expression inside a case of a switch on it: the values of that case.
	narrowed map[ast.Expr][]ast.Expr
	// passed is what the parameters stand for in the call whose result is being traced.
	passed  map[types.Object][]string
	tracing map[types.Object]bool
}

func newTracer(s *source) *tracer {
	t := &tracer{s, map[types.Object][]ast.Expr{}, map[ast.Expr][]ast.Expr{}, map[types.Object][]string{}, map[types.Object]bool{}}
	s.walk(func(_ *listed, node ast.Node, around []ast.Node) {
		t.noteGiven(node, around)
		t.noteNarrowed(node, around)
	})
	return t
}

func (t *tracer) give(to types.Object, values ...ast.Expr) {
	t.given[origin(to)] = append(t.given[origin(to)], values...)
}

func (t *tracer) noteGiven(node ast.Node, around []ast.Node) {
	switch node := node.(type) {
	case *ast.AssignStmt:
		for i, to := range node.Lhs {
			t.give(t.named(to), node.Rhs[min(i, len(node.Rhs)-1)])
		}
	case *ast.ValueSpec:
		for i, value := range node.Values {
			t.give(t.named(node.Names[i]), value)
		}
	case *ast.RangeStmt:
		t.give(t.named(node.Value), node.X)
	case *ast.CompositeLit:
		fields, isStruct := t.TypeOf(node).Underlying().(*types.Struct)
		for i, element := range node.Elts {
			if pair, keyed := element.(*ast.KeyValueExpr); keyed && isStruct {
				t.give(t.named(pair.Key), pair.Value)
			} else if isStruct {
				t.give(fields.Field(i), element)
			}
		}
	case *ast.CallExpr:
		for i, to := range t.parameters(node) {
			t.give(to, node.Args[i])
		}
	case *ast.ReturnStmt:
		if function := enclosing(around); function != nil && len(node.Results) == 1 {
			t.give(t.named(function.Name), node.Results[0])
		}
	}
}

// parameters has one for each argument of a call to a function, or to a variable that holds one.
func (t *tracer) parameters(call *ast.CallExpr) (parameters []types.Object) {
	if called := t.named(call.Fun); called != nil {
		if signature, ok := called.Type().(*types.Signature); ok {
			for i := range call.Args {
				parameters = append(parameters, signature.Params().At(min(i, signature.Params().Len()-1)))
			}
		}
	}
	return parameters
}

// enclosing is the declared function that a node is directly in, or nil.
func enclosing(around []ast.Node) *ast.FuncDecl {
	for _, outer := range slices.Backward(around) {
		switch outer := outer.(type) {
		case *ast.FuncLit:
			return nil
		case *ast.FuncDecl:
			return outer
		}
	}
	return nil
}

func (t *tracer) noteNarrowed(node ast.Node, around []ast.Node) {
	for i, outer := range around {
		clause, inCase := outer.(*ast.CaseClause)
		if e, ok := node.(ast.Expr); ok && inCase {
			if on, ok := around[i-2].(*ast.SwitchStmt); ok && on.Tag != nil && t.named(e) != nil && t.named(e) == t.named(on.Tag) {
				t.narrowed[e] = clause.List
			}
		}
	}
}

func (t *tracer) all(expressions []ast.Expr) (values []string) {
	for _, e := range expressions {
		if values = append(values, t.values(e)...); slices.Contains(values, unknown) {
			return []string{unknown}
		}
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func (t *tracer) values(e ast.Expr) []string {
	if value := t.Types[e].Value; value != nil && value.Kind() == constant.String {
		return []string{constant.StringVal(value)}
	} else if cases := t.narrowed[e]; cases != nil {
		return t.all(cases)
	} else if t.callee(e) == "cmp.Or" {
		return t.all(e.(*ast.CallExpr).Args)
	} else if members := t.members(t.TypeOf(e)); members != nil {
		return members
	}
	switch e := e.(type) {
	case *ast.KeyValueExpr:
		return t.values(e.Value)
	case *ast.IndexExpr:
		return t.values(e.X)
	case *ast.CompositeLit:
		return t.all(e.Elts)
	case *ast.BinaryExpr:
		return t.joined([]ast.Expr{e.X, e.Y}, concatenate)
	case *ast.CallExpr:
		return t.results(e)
	}
	return t.trace(t.named(e))
}

// members are the constants of a type that names a set of strings.
func (t *tracer) members(of types.Type) (members []string) {
	if of == nil { // a key with its value
		return nil
	} else if basic, ok := of.Underlying().(*types.Basic); ok && basic.Info()&types.IsInteger != 0 {
		return []string{anyNumber}
	}
	if set, ok := of.(*types.Named); ok && set.Obj().Pkg() != nil {
		scope := set.Obj().Pkg().Scope()
		for _, name := range scope.Names() {
			if member, ok := scope.Lookup(name).(*types.Const); ok && member.Type() == of && member.Val().Kind() == constant.String {
				members = append(members, constant.StringVal(member.Val()))
			}
		}
	}
	return members
}

func (t *tracer) results(call *ast.CallExpr) (values []string) {
	switch callee := t.callee(call); {
	case t.Types[call.Fun].IsType(), callee == "append":
		return t.all(call.Args)
	case callee == "fmt.Sprint":
		return t.joined(call.Args, concatenate)
	case callee == "domain/text.ID":
		return t.joined(call.Args, func(group, member string) string { return text.ID(group, member) })
	case callee == "(engine.Variant).String": // the engine's rows are not constants
		for _, v := range engine.Variants() {
			if t.callee(call.Fun.(*ast.SelectorExpr).X) == "(engine.Variant).Family" {
				v = v.Family()
			}
			values = append(values, v.String())
		}
		return values
	}
	for i, parameter := range t.parameters(call) {
		if types.Identical(parameter.Type(), types.Typ[types.String]) {
			t.passed[parameter] = t.values(call.Args[i])
			defer delete(t.passed, parameter)
		}
	}
	return t.trace(t.named(call.Fun))
}

func concatenate(a, b string) string { return a + b }

// joined is every way of joining a value of each part. An empty value is a variable's zero, and no part of an id.
func (t *tracer) joined(parts []ast.Expr, join func(a, b string) string) []string {
	values := t.values(parts[0])
	for _, part := range parts[1:] {
		var longer []string
		for _, next := range t.values(part) {
			for _, begun := range values {
				if next == unknown || begun == unknown {
					return []string{unknown}
				} else if next != "" {
					longer = append(longer, join(begun, next))
				}
			}
		}
		values = longer
	}
	return values
}

func (t *tracer) trace(object types.Object) []string {
	if values := t.passed[object]; values != nil {
		return values
	} else if object == nil || t.given[object] == nil || len(t.tracing) > farthest {
		return []string{unknown}
	} else if t.tracing[object] {
		return nil
	}
	t.tracing[object] = true
	defer delete(t.tracing, object)
	return t.all(t.given[object])
}

// names are those in a list of names and values that is gathered before it is passed on.
func (t *tracer) names(list ast.Expr) (names []string) {
	var pairs []ast.Expr
	switch list := list.(type) {
	case *ast.BasicLit:
		return t.values(list)
	case *ast.CompositeLit:
		pairs = list.Elts
	case *ast.CallExpr:
		if t.callee(list) == "append" {
			names, pairs = t.names(list.Args[0]), list.Args[1:]
		}
	case *ast.Ident:
		if variable := t.named(list); !t.tracing[variable] {
			t.tracing[variable] = true
			defer delete(t.tracing, variable)
			for _, given := range t.given[variable] {
				names = append(names, t.names(given)...)
			}
		}
	}
	return append(names, t.paired(pairs)...)
}

// paired are the names among names and values.
func (t *tracer) paired(pairs []ast.Expr) (names []string) {
	for pair := range slices.Chunk(pairs, 2) {
		names = append(names, t.values(pair[0])...)
	}
	return names
}
