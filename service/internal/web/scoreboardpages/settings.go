package scoreboardpages

import (
	"errors"
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

var settingsTab = tab{path: "/settings", template: "scoreboard-settings", load: loadSettings, actions: map[string]action{
	"": saveDisc, "/rules": saveRules, "/access": saveAccess,
}}

type colour struct {
	ID    string
	Label text.Message
}

func loadSettings(r request) (any, error) {
	var managers []string
	for _, manager := range r.league.Settings.Managers {
		managers = append(managers, manager.String())
	}
	var colours []colour
	for _, c := range theme.Colours {
		colours = append(colours, colour{string(c), c.Label()})
	}
	return map[string]any{"Colours": colours, "Lists": []leagues.List{leagues.NewPlayers, leagues.TopScorers}, "Managers": strings.Join(managers, "\n")}, nil
}

func saveDisc(r request) (_ text.Message, err error) {
	s := r.league.Settings
	s.Name, s.Best = r.FormValue("name"), r.FormValue("score") == "best"
	if s.Range, err = r.number("range", text.New("scoreboard-page.range-not-whole")); err != nil {
		return text.Message{}, err
	}
	for list := range s.Lists {
		style, field := &s.Lists[list], fmt.Sprint("list", list, "-")
		if style.Length, err = r.number(field+"length", text.New("scoreboard-page.length-not-whole")); err != nil {
			return text.Message{}, err
		}
		for line := range style.Heading {
			style.Heading[line] = r.FormValue(fmt.Sprint(field, "title", line))
		}
		style.HeadingColour, style.LineColour = theme.Colour(r.FormValue(field+"head")), theme.Colour(r.FormValue(field+"lines"))
	}
	return text.New("scoreboard-page.disc-saved"), r.league.Configure(s)
}

func saveRules(r request) (text.Message, error) {
	s := r.league.Settings
	var pointErr, pairErr error
	s.BotWins = r.FormValue("bots") != ""
	s.PointCap, pointErr = r.number("point-cap", text.New("scoreboard-page.point-cap-not-whole"))
	s.PairCap, pairErr = r.number("pair-cap", text.New("scoreboard-page.pair-cap-not-whole"))
	if err := errors.Join(pointErr, pairErr); err != nil {
		return text.Message{}, err
	}
	return text.New("scoreboard-page.rules-saved"), r.league.Configure(s)
}

func saveAccess(r request) (text.Message, error) {
	if !r.isOwner() {
		return text.Message{}, refusal.Forbidden.New("scoreboard-page.access-owner-only")
	}
	s := r.league.Settings
	if err := s.NameManagers(r.FormValue("managers")); err != nil {
		return text.Message{}, err
	}
	if err := r.league.Configure(s); err != nil {
		return text.Message{}, err
	}
	return text.New("site.saved"), r.league.SetListed(r.FormValue("listed") != "")
}
