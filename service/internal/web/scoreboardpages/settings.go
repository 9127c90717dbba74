package scoreboardpages

import (
	"cmp"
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

func saveDisc(r request) (text.Message, error) {
	s, edits := r.league.Settings, r.edits()
	if s.Name = edits.Text("name", s.Name); edits.Has("score") {
		s.Best = r.FormValue("score") == "best"
	}
	err := editNumber(r, "range", &s.Range, text.New("scoreboard-page.range-not-whole"))
	for list := range s.Lists {
		style, field := &s.Lists[list], fmt.Sprint("list", list, "-")
		err = cmp.Or(err, editNumber(r, field+"length", &style.Length, text.New("scoreboard-page.length-not-whole")))
		for i, line := range style.Heading {
			style.Heading[i] = edits.Text(fmt.Sprint(field, "title", i), line)
		}
		style.HeadingColour = theme.Colour(edits.Text(field+"head", string(style.HeadingColour)))
		style.LineColour = theme.Colour(edits.Text(field+"lines", string(style.LineColour)))
	}
	if err != nil {
		return text.Message{}, err
	}
	return text.New("scoreboard-page.disc-saved"), r.league.Configure(s)
}

func saveRules(r request) (text.Message, error) {
	s := r.league.Settings
	s.BotWins = r.edits().Flag("bots", s.BotWins)
	err := cmp.Or(
		editNumber(r, "point-cap", &s.PointCap, text.New("scoreboard-page.point-cap-not-whole")),
		editNumber(r, "pair-cap", &s.PairCap, text.New("scoreboard-page.pair-cap-not-whole")))
	if err != nil {
		return text.Message{}, err
	}
	return text.New("scoreboard-page.rules-saved"), r.league.Configure(s)
}

func saveAccess(r request) (_ text.Message, err error) {
	if !r.isOwner() {
		return text.Message{}, refusal.Forbidden.New("scoreboard-page.access-owner-only")
	}
	s := r.league.Settings
	if s.Managers, err = r.edits().People("managers", s.Managers, leagues.CheckManagers); err != nil {
		return text.Message{}, err
	}
	if err := r.league.Configure(s); err != nil {
		return text.Message{}, err
	}
	return text.New("site.saved"), r.league.SetListed(r.edits().Flag("listed", r.league.Listed()))
}
