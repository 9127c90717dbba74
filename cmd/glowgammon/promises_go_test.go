package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const module = "github.com/glowgammon/glowgammon/"

// promised are the packages that the manual shows. The others can be imported only because the
// folders of this repository need them of each other.
var promised = []string{"engine", "engine/bot", "scoreboard", "service"}

// goPromises lists their exported names.
func goPromises(t *testing.T) (promises []string) {
	list := func(args ...string) []string {
		command := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
		command.Stderr = t.Output()
		out, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.FieldsFunc(string(out), func(c rune) bool { return c == '\n' })
	}
	for _, folder := range promised {
		path := module + folder
		compiled := func(string) (io.ReadCloser, error) { return os.Open(list("-export", "-f", "{{.Export}}", path)[0]) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", compiled).Import(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				promises = append(promises, describeObject("go "+strings.TrimPrefix(path, module)+"."+name, pkg.Scope().Lookup(name))...)
			}
		}
	}
	for _, promise := range promises {
		if strings.Contains(promise, "/internal/") {
			t.Errorf("an internal type shows in %s", promise)
		}
	}
	return promises
}

// describeObject gives a type's fields and methods a line each, so that adding one breaks nothing.
func describeObject(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s: const %s = %s", name, spell(object.Type()), object.Val())}
	case *types.Var:
		return []string{name + ": var " + spell(object.Type())}
	case *types.Func:
		return []string{name + ": " + spell(object.Type())}
	}
	t, shape := object.Type(), spell(object.Type().Underlying())
	var lines []string
	if fields, ok := t.Underlying().(*types.Struct); ok {
		if shape = "struct"; types.Comparable(t) {
			shape += ", comparable"
		}
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, name+"."+field.Name()+": field "+spell(field.Type()))
			}
		}
	}
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method := selection.Obj(); method.Exported() {
			kind := "method"
			if types.NewMethodSet(t).Lookup(nil, method.Name()) == nil {
				kind = "pointer method"
			}
			lines = append(lines, name+"."+method.Name()+": "+kind+" "+spell(method.Type()))
		}
	}
	return append(lines, name+": type "+shape)
}

func spell(t types.Type) string {
	return types.TypeString(unnamed(t), func(p *types.Package) string { return strings.TrimPrefix(p.Path(), module) })
}

// unnamed leaves out the names of a function's parameters, which no caller depends on.
func unnamed(t types.Type) types.Type {
	f, ok := t.(*types.Signature)
	if !ok {
		return t
	}
	bare := func(named *types.Tuple) *types.Tuple {
		var all []*types.Var
		for v := range named.Variables() {
			all = append(all, types.NewParam(token.NoPos, nil, "", unnamed(v.Type())))
		}
		return types.NewTuple(all...)
	}
	return types.NewSignatureType(nil, nil, nil, bare(f.Params()), bare(f.Results()), f.Variadic())
}
