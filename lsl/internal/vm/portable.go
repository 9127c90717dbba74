package vm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// PortableHost is a Host that wants to know when a result would be another on OpenSimulator.
// The script gets Second Life's.
type PortableHost interface {
	Unportable(what string)
}

func (s *Script) cast(v value.Value, to value.Type) value.Value {
	result := v.Cast(to)
	if to != value.TFloat || v.Type() != value.TString || result.Float() == 0 {
		return result
	}
	if host, ok := s.host.(PortableHost); ok {
		if _, err := strconv.ParseFloat(strings.TrimSpace(v.Text()), 64); err != nil {
			host.Unportable(fmt.Sprintf("(float)%.40q is 0 on OpenSimulator, which takes nothing after the number", v.Text()))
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
		pattern := args[1].Text()
		if host, ok := s.host.(PortableHost); ok && (regexp.QuoteMeta(pattern) != pattern || strings.Contains(args[2].Text(), "$")) {
			host.Unportable(fmt.Sprintf("on OpenSimulator, llReplaceSubString takes %.40q as a regular expression", pattern))
		}
		return op(s, args)
	}
}
