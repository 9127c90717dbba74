package scoreboardpages

import (
	"cmp"
	"math"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

// older is a page of a table that goes back in time.
type older[T any] struct {
	Lines  []T
	Player int64 // whose they are, or 0
	Before int64 // where the next page begins, or 0
}

func loadOlder[T any](r request, load func(before int64, limit int) ([]T, error), number func(T) int64) (older[T], error) {
	before := id(r.QueryParam("before"))
	if before <= 0 {
		before = math.MaxInt64
	}
	lines, err := load(before, rows+1)
	if len(lines) > rows {
		return older[T]{Lines: lines[:rows], Before: number(lines[rows-1])}, err
	}
	return older[T]{Lines: lines}, err
}

func loadLedger(r request, player int64) (older[leagues.Result], error) {
	load := func(before int64, limit int) ([]leagues.Result, error) {
		return r.league.Results(player, before, limit)
	}
	ledger, err := loadOlder(r, load, func(result leagues.Result) int64 { return result.Number })
	ledger.Player = player
	return ledger, err
}

var resultsTab = tab{path: "/results", template: "scoreboard-results", load: loadResults, actions: map[string]action{
	"": judgeResult, "/void-all": voidAll,
}}

// loadResults gives everybody's results, or those of the player whom the address names.
func loadResults(r request) (_ any, err error) {
	var view struct {
		Ledger          older[leagues.Result]
		Arranged        []leagues.ArrangedPair
		Player          leagues.Career
		ScoredElsewhere bool
	}
	player := max(0, id(r.QueryParam("player")))
	if player == 0 {
		view.Arranged, err = r.league.ArrangedPairs()
	} else if view.Player, err = r.league.Career(player, false); err == nil {
		var whole leagues.Career
		whole, err = r.league.Career(player, true)
		view.ScoredElsewhere = whole.Points > view.Player.Points
	}
	if err != nil {
		return nil, err
	}
	view.Ledger, err = loadLedger(r, player)
	return view, err
}

func judgeResult(r request) (text.Message, error) {
	counts := r.FormValue("count") != ""
	result, err := r.league.Result(id(cmp.Or(r.FormValue("count"), r.FormValue("void"))))
	if err != nil {
		return text.Message{}, err
	}
	facts := []any{"name", result.Name, "count", result.Points, "season", result.Sheet.Name}
	done, q := text.New("scoreboard-page.voided"), question{Text: text.New("scoreboard-page.ask-void", facts...), Yes: text.New("scoreboard-page.yes-void")}
	if counts {
		done, q = text.New("scoreboard-page.counted"), question{Text: text.New("scoreboard-page.ask-count", facts...), Yes: text.New("scoreboard-page.yes-count")}
	}
	judge := func() error { return r.league.Judge(result.Number, counts) }
	if !result.Sheet.Past {
		return done, judge()
	}
	return done, r.ask(q, []leagues.Sheet{result.Sheet}, judge, "count", "void")
}

func voidAll(r request) (text.Message, error) {
	career, err := r.league.Career(id(r.FormValue("player")), r.FormValue("everywhere") != "")
	if err != nil {
		return text.Message{}, err
	}
	facts := []any{"name", career.Name, "count", career.Points}
	q := question{Text: text.New("scoreboard-page.ask-void-all", facts...), Yes: text.New("scoreboard-page.yes-void-all")}
	err = r.ask(q, career.Seasons, func() error { return r.league.VoidCareer(career) }, "player", "everywhere")
	return text.New("scoreboard-page.voided-all", facts...), err
}

var logTab = tab{path: "/log", template: "scoreboard-log", load: func(r request) (any, error) {
	return loadOlder(r, r.league.Log, func(line leagues.LogLine) int64 { return line.Number })
}}
