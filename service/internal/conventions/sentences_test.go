package conventions

import (
	"go/ast"
	"go/constant"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

var (
	// prose is three words in a row, a capitalised word before another, or a word with a full stop.
	prose   = regexp.MustCompile(`\pL\p{Ll}*,? \p{Ll}+,? \p{Ll}{2}|(^|\s)\p{Lu}\p{Ll}+,? (\p{Ll}{2}|%)|(^|\s)\pL\p{Ll}+[.!?](\s|$)`)
	logging = regexp.MustCompile(`^(errors\.New|fmt\.Errorf|panic|\(\*log/slog\.Logger\)\.\w+)$`)
)

// onlyLogs tells a log line, a fault, or the method that words one.
func (s *source) onlyLogs(node ast.Node) bool {
	function, declared := node.(*ast.FuncDecl)
	return declared && function.Name.Name == "Error" || logging.MatchString(s.callee(node))
}

// meetsNoPlayer tells the packages that speak only SQL or to the operator.
func meetsNoPlayer(p *listed) bool {
	in := layer(p.ImportPath)
	return in == "" || in == "app" || p.ImportPath == internal+"platform/store" || p.ImportPath == internal+"platform/metrics"
}

// Whatever reads like prose must be in the catalogue, unless only the log, the database or the
// operator gets it. And text.Plain is for users' own words, so it takes none from the code.
func TestNoSentenceIsWrittenInGo(t *testing.T) {
	s := serviceSource(t)
	s.walk(func(p *listed, node ast.Node, around []ast.Node) {
		literal, ok := node.(*ast.BasicLit)
		if !ok {
			return
		}
		value := s.Types[literal].Value
		if value == nil || value.Kind() != constant.String {
			return
		}
		words := constant.StringVal(value)
		plain := s.callee(around[len(around)-1]) == "domain/text.Plain" && strings.ContainsFunc(words, unicode.IsLetter)
		if plain || prose.MatchString(words) && !meetsNoPlayer(p) && !slices.ContainsFunc(around, s.onlyLogs) {
			t.Errorf("%s: %q belongs in the catalogue", s.at(node), words)
		}
	})
}

func TestWhatCountsAsProse(t *testing.T) {
	for words, want := range map[string]bool{
		"Removed.": true, "Won by %s": true, "Round %d": true, "the name is missing": true, "%s beat %s by walkover.": true,
		"round robin": false, "entry.sign-up": false, "Content-Type": false, "2 Jan 2006": false, "text/plain; charset=utf-8": false,
	} {
		if prose.MatchString(words) != want {
			t.Errorf("%q: want %t", words, want)
		}
	}
}
