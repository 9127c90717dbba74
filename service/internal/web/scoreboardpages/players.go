package scoreboardpages

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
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
		Lines         []leagues.Line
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
		view.Lines, err = r.board.Lines(sheet, leagues.Page{List: leagues.TopScorers, First: first, Lines: rows})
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
	win, err := leagues.ParseScore(r.FormValue("name") + "; " + r.FormValue("points"))
	if err != nil {
		return "", err
	}
	score, err := r.board.Add(win)
	return fmt.Sprintf("Added %s for %s, whose score is now %d.", leagues.Points(win.Points), score.Name, score.Points), err
}

func clearLists(r request) (string, error) {
	players, err := r.board.Clear()
	return "Cleared " + leagues.Players(players) + ". The lists can be restored below.", err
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
		Ledger older[leagues.LedgerLine]
	}{player, ledger}, err
}

func correctPlayer(r request) (string, error) {
	player, err := r.board.Player(id(r.Param("player")))
	if err != nil {
		return "", err
	}
	// Otherwise a game that ended while the form was open would be overwritten.
	if id(r.FormValue("seen")) != player.Total {
		return "", leagues.Refusal(fmt.Sprintf("the total has meanwhile become %d; check the figures and save again", player.Total))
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
