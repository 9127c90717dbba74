package scoreboardpages

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

var settingsTab = tab{path: "/settings", template: "scoreboard-settings", load: loadSettings, actions: map[string]action{
	"": saveDisc, "/rules": saveRules, "/access": saveAccess,
}}

func loadSettings(r request) (any, error) {
	var managers []string
	for _, manager := range r.board.Settings.Managers {
		managers = append(managers, manager.Name)
	}
	return map[string]any{"Colours": theme.Colours, "ListNames": leagues.ListNames, "Managers": strings.Join(managers, "\n")}, nil
}

func saveDisc(r request) (_ string, err error) {
	s := r.board.Settings
	s.Name, s.Best = r.FormValue("name"), r.FormValue("score") == "best"
	if s.Range, err = r.number("range", "the range"); err != nil {
		return "", err
	}
	for list := range s.Lists {
		style, field := &s.Lists[list], fmt.Sprint("list", list, "-")
		if style.Length, err = r.number(field+"length", "a list's length"); err != nil {
			return "", err
		}
		for line := range style.Heading {
			style.Heading[line] = r.FormValue(fmt.Sprint(field, "title", line))
		}
		style.HeadingColour, style.LineColour = theme.Colour(r.FormValue(field+"head")), theme.Colour(r.FormValue(field+"lines"))
	}
	return "Saved. The disc shows it at its next page.", r.board.Configure(s)
}

func saveRules(r request) (string, error) {
	s := r.board.Settings
	var pointErr, pairErr error
	s.BotWins = r.FormValue("bots") != ""
	s.PointCap, pointErr = r.number("point-cap", "the cap on a game")
	s.PairCap, pairErr = r.number("pair-cap", "the cap on a pair")
	if err := errors.Join(pointErr, pairErr); err != nil {
		return "", err
	}
	return "Saved. The rules apply to games from now on.", r.board.Configure(s)
}

func saveAccess(r request) (string, error) {
	if !r.isOwner() {
		return "", site.Refuse(http.StatusForbidden, "Only the scoreboard's owner chooses its managers and its listing.")
	}
	s := r.board.Settings
	s.NameManagers(strings.FieldsFunc(r.FormValue("managers"), func(c rune) bool { return strings.ContainsRune("\r\n,;", c) }))
	if err := r.board.Configure(s); err != nil {
		return "", err
	}
	return "Saved.", r.board.SetListed(r.FormValue("listed") != "")
}
