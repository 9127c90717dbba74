package vm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// readsFloat says whether a cast is one that the grids may disagree on.
func readsFloat(from, to value.Type) bool { return from == value.TString && to == value.TFloat }

func (s *Script) cast(v value.Value, to value.Type) value.Value {
	result := v.Cast(to)
	if readsFloat(v.Type(), to) && result.Float() != 0 {
		if _, err := strconv.ParseFloat(strings.TrimSpace(v.Text()), 64); err != nil {
			s.host.Unportable(fmt.Sprintf("(float)%.40q is 0 on OpenSimulator, which takes nothing after the number", v.Text()))
		}
	}
	return result
}

// portably reports the calls of a function that OpenSimulator would read otherwise.
func portably(function string, op operation) operation {
	if function != "llReplaceSubString" {
		return op
	}
	return func(s *Script, args []value.Value) value.Value {
		if pattern := args[1].Text(); regexp.QuoteMeta(pattern) != pattern || strings.Contains(args[2].Text(), "$") {
			s.host.Unportable(fmt.Sprintf("on OpenSimulator, llReplaceSubString takes %.40q as a regular expression", pattern))
		}
		return op(s, args)
	}
}
