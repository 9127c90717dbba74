package scoreboardpages

import (
	"errors"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

// rows is how many lines of a long table a page shows.
const rows = 50

var playersTab = tab{template: "scoreboard-players", load: loadPlayers, actions: map[string]action{
	"/add": addPoints, "/clear": clearLists, "/restore": restoreLists,
}}

func loadPlayers(r request) (any, error) {
	var view struct {
		Players, Next int
		Query         string
		Lines         []leagues.Line
		Cleared       []leagues.Sheet
	}
	sheet, err := r.league.Sheet(0)
	if err != nil {
		return nil, err
	}
	view.Players = sheet.Players
	if view.Query = strings.TrimSpace(r.QueryParam("q")); view.Query != "" {
		view.Lines, err = r.league.Search(sheet, view.Query, mostFound)
	} else {
		first := int(min(max(0, id(r.QueryParam("from"))), int64(sheet.Players)))
		view.Lines, err = r.league.Lines(sheet, leagues.Stretch{List: leagues.TopScorers, First: first, Lines: rows})
		if first+rows < sheet.Players {
			view.Next = first + rows
		}
	}
	if err != nil {
		return nil, err
	}
	inZone(view.Lines, r.league)
	view.Cleared, err = r.league.Cleared()
	return view, err
}

func addPoints(r request) (text.Message, error) {
	win, err := leagues.ParseScore(r.FormValue("name") + "; " + r.FormValue("points"))
	if err != nil {
		return text.Message{}, err
	}
	score, err := r.league.Add(win)
	return text.New("scoreboard-page.added", "count", win.Points, "name", score.Name, "score", score.Points), err
}

func clearLists(r request) (text.Message, error) {
	players, err := r.league.Clear()
	return text.New("scoreboard-page.cleared", "count", players), err
}

func restoreLists(r request) (text.Message, error) {
	done, err := r.league.Restore(id(r.FormValue("sheet")))
	if !done {
		return text.New("scoreboard-page.restoring"), err
	}
	return text.New("scoreboard-page.restored"), err
}

var playerTab = tab{path: "/player/:player", template: "scoreboard-player", load: loadPlayer, actions: map[string]action{
	"": correctPlayer, "/remove": removePlayer,
}}

func loadPlayer(r request) (any, error) {
	player, err := r.league.Player(id(r.Param("player")))
	if err != nil {
		return nil, err
	}
	ledger, err := loadLedger(r, player.Number)
	return struct {
		leagues.Player
		Ledger older[leagues.LedgerLine]
	}{player, ledger}, err
}

func correctPlayer(r request) (text.Message, error) {
	player, err := r.league.Player(id(r.Param("player")))
	if err != nil {
		return text.Message{}, err
	}
	// Otherwise a game that ended while the form was open would be overwritten.
	if id(r.FormValue("seen")) != player.Total {
		return text.Message{}, refusal.New("scoreboard-page.total-changed", "total", player.Total)
	}
	total, totalErr := r.number("total", text.New("scoreboard-page.total-not-whole"))
	best, bestErr := r.number("best", text.New("scoreboard-page.best-not-whole"))
	if err := errors.Join(totalErr, bestErr); err != nil {
		return text.Message{}, err
	}
	if err := r.league.Correct(player, int64(total), int64(best)); err != nil {
		return text.Message{}, err
	}
	if player, err = r.league.Player(player.Number); err != nil {
		return text.Message{}, err
	}
	return text.New("site.saved"), r.league.Rename(player, r.FormValue("name"))
}

func removePlayer(r request) (text.Message, error) {
	player, err := r.league.Player(id(r.Param("player")))
	if err != nil {
		return text.Message{}, err
	}
	return text.New("scoreboard-page.removed", "name", player.Name), r.league.Remove(player)
}
