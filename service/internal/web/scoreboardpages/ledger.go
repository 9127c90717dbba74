package scoreboardpages

import (
	"math"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

// older is a page of a table that goes back in time.
type older[T any] struct {
	Lines  []T
	Before int64 // where the next page begins, or 0
}

func loadOlder[T any](r request, load func(before int64, limit int) ([]T, error), number func(T) int64) (older[T], error) {
	before := id(r.QueryParam("before"))
	if before <= 0 {
		before = math.MaxInt64
	}
	lines, err := load(before, rows+1)
	if len(lines) > rows {
		return older[T]{lines[:rows], number(lines[rows-1])}, err
	}
	return older[T]{Lines: lines}, err
}

func loadLedger(r request, player int64) (older[leagues.LedgerLine], error) {
	return loadOlder(r, func(before int64, limit int) ([]leagues.LedgerLine, error) {
		return r.league.Ledger(player, before, limit)
	},
		func(line leagues.LedgerLine) int64 { return line.Number })
}

var resultsTab = tab{
	path: "/results", template: "scoreboard-results",
	load: func(r request) (any, error) { return loadLedger(r, 0) },
	actions: map[string]action{"": func(r request) (text.Message, error) {
		if entry := r.FormValue("count"); entry != "" {
			return text.New("scoreboard-page.counted"), r.league.Judge(id(entry), true)
		}
		return text.New("scoreboard-page.voided"), r.league.Judge(id(r.FormValue("void")), false)
	}},
}

var logTab = tab{path: "/log", template: "scoreboard-log", load: func(r request) (any, error) {
	return loadOlder(r, r.league.Log, func(line leagues.LogLine) int64 { return line.Number })
}}
