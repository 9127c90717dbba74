package scores

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/league"
	"github.com/glowgammon/glowgammon/service/internal/store"
)

// rows is how many lines of a long table a page shows.
const rows = 50

var playersTab = tab{template: "scoreboard-players", load: loadPlayers, actions: map[string]action{
	"/add": addPoints, "/clear": clearLists, "/restore": restoreLists,
}}

type clearedLists struct {
	store.Sheet
	At time.Time
}

func loadPlayers(r request) (any, error) {
	var view struct {
		Players, Next int
		Query         string
		Lines         []league.Line
		Cleared       []clearedLists
	}
	sheet, err := r.board.Sheet(0)
	if err != nil {
		return nil, err
	}
	view.Players = sheet.Players
	if view.Query = strings.TrimSpace(r.QueryParam("q")); view.Query != "" {
		view.Lines, err = r.board.Search(sheet, view.Query, mostFound)
	} else {
		first := int(min(max(0, id(r.QueryParam("from"))), int64(sheet.Players)))
		view.Lines, err = r.board.Lines(sheet, league.Page{List: league.TopScorers, First: first, Lines: rows})
		if first+rows < sheet.Players {
			view.Next = first + rows
		}
	}
	if err != nil {
		return nil, err
	}
	inZone(view.Lines, r.board)
	cleared, err := r.board.Sheets(store.SheetCleared)
	for _, sheet := range cleared {
		view.Cleared = append(view.Cleared, clearedLists{sheet, time.Unix(sheet.ClosedAt, 0).In(r.board.Settings.Location())})
	}
	return view, err
}

func addPoints(r request) (string, error) {
	win, err := scoreboard.ParseScore(r.FormValue("name") + "; " + r.FormValue("points"))
	if err != nil {
		return "", league.Refusal(err.Error())
	}
	score, err := r.board.Add(win)
	return fmt.Sprintf("Added %s for %s, whose score is now %d.", league.Points(win.Points), score.Name, score.Points), err
}

func clearLists(r request) (string, error) {
	players, err := r.board.Clear()
	return "Cleared " + league.Players(players) + ". The lists can be restored below.", err
}

func restoreLists(r request) (string, error) {
	done, err := r.board.Restore(id(r.FormValue("sheet")))
	if !done {
		return "The lists are coming back, with what was scored since. Look again in a minute.", err
	}
	return "The lists are back, with what was scored since.", err
}

var playerTab = tab{path: "/player/:player", template: "scoreboard-player", load: loadPlayer, actions: map[string]action{
	"": correctPlayer, "/remove": removePlayer,
}}

func loadPlayer(r request) (any, error) {
	player, err := r.board.Player(id(r.Param("player")))
	if err != nil {
		return nil, err
	}
	ledger, err := loadLedger(r, player.Player)
	return struct {
		store.Standing
		Ledger older[league.LedgerLine]
	}{player, ledger}, err
}

func correctPlayer(r request) (string, error) {
	player, err := r.board.Player(id(r.Param("player")))
	if err != nil {
		return "", err
	}
	// Otherwise a game that ended while the form was open would be overwritten.
	if id(r.FormValue("seen")) != player.Total {
		return "", league.Refusal(fmt.Sprintf("the total has meanwhile become %d; check the figures and save again", player.Total))
	}
	total, totalErr := r.number("total", "the total")
	best, bestErr := r.number("best", "the best game")
	if err := errors.Join(totalErr, bestErr); err != nil {
		return "", err
	}
	if err := r.board.Correct(player, int64(total), int64(best)); err != nil {
		return "", err
	}
	if player, err = r.board.Player(player.Player); err != nil {
		return "", err
	}
	return "Saved.", r.board.Rename(player, r.FormValue("name"))
}

func removePlayer(r request) (string, error) {
	player, err := r.board.Player(id(r.Param("player")))
	if err != nil {
		return "", err
	}
	return "Removed " + player.Name + ". Under Results, their points can be counted again.", r.board.Remove(player)
}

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

func loadLedger(r request, player int64) (older[league.LedgerLine], error) {
	return loadOlder(r, func(before int64, limit int) ([]league.LedgerLine, error) {
		return r.board.Ledger(player, before, limit)
	},
		func(line league.LedgerLine) int64 { return line.Number })
}

var resultsTab = tab{
	path: "/results", template: "scoreboard-results",
	load: func(r request) (any, error) { return loadLedger(r, 0) },
	actions: map[string]action{"": func(r request) (string, error) {
		if entry := r.FormValue("count"); entry != "" {
			return "The result counts.", r.board.Judge(id(entry), true)
		}
		return "The result is void.", r.board.Judge(id(r.FormValue("void")), false)
	}},
}

var logTab = tab{path: "/log", template: "scoreboard-log", load: func(r request) (any, error) {
	return loadOlder(r, r.board.Log, func(line league.LogLine) int64 { return line.Number })
}}
