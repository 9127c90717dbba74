package scores

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/league"
	"github.com/glowgammon/glowgammon/service/internal/look"
	"github.com/glowgammon/glowgammon/service/internal/web"
)

var settingsTab = tab{path: "/settings", template: "scoreboard-settings", load: loadSettings, actions: map[string]action{
	"": saveDisc, "/rules": saveRules, "/access": saveAccess,
}}

func loadSettings(r request) (any, error) {
	var managers []string
	for _, manager := range r.board.Settings.Managers {
		managers = append(managers, manager.Name)
	}
	return map[string]any{"Colours": look.Colours, "ListNames": league.ListNames, "Managers": strings.Join(managers, "\n")}, nil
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
		style.HeadingColour, style.LineColour = look.Colour(r.FormValue(field+"head")), look.Colour(r.FormValue(field+"lines"))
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
		return "", web.Refuse(http.StatusForbidden, "Only the scoreboard's owner chooses its managers and its listing.")
	}
	s := r.board.Settings
	s.NameManagers(strings.FieldsFunc(r.FormValue("managers"), func(c rune) bool { return strings.ContainsRune("\r\n,;", c) }))
	if err := r.board.Configure(s); err != nil {
		return "", err
	}
	return "Saved.", r.board.SetListed(r.FormValue("listed") != "")
}

var seasonsTab = tab{path: "/seasons", template: "scoreboard-seasons", load: loadSeasons, actions: map[string]action{
	"": saveCalendar, "/close": closeSeason,
}}

func loadSeasons(r request) (any, error) {
	sheet, err := r.board.Sheet(0)
	if err != nil {
		return nil, err
	}
	podium, err := r.board.Podium(sheet)
	if err != nil {
		return nil, err
	}
	past, err := pastSeasons(r.board)
	return map[string]any{"Now": season{sheet, podium}, "Public": league.PagePath(r.board.Page()), "Seasons": past}, err
}

func saveCalendar(r request) (string, error) {
	s := r.board.Settings
	s.Seasons, s.Zone = league.Period(r.FormValue("period")), strings.ReplaceAll(strings.TrimSpace(r.FormValue("zone")), " ", "_")
	return "Saved.", r.board.Configure(s)
}

func closeSeason(r request) (string, error) {
	if now, err := r.board.Sheet(0); err != nil || now.Number != id(r.FormValue("sheet")) {
		return "", cmp.Or[error](err, league.Refusal("that season has ended already"))
	}
	sheet, err := r.board.CloseSeason(strings.TrimSpace(r.FormValue("name")))
	return "Closed the season " + sheet.Name + ". The lists are empty again.", err
}

var sendingTab = tab{path: "/sending", template: "scoreboard-sending", ownerOnly: true, load: loadSending, actions: map[string]action{
	"/address": saveAddress, "/schedule": saveSchedule, "/now": mailNow, "/webhook": saveWebhook,
}}

func loadSending(r request) (any, error) {
	failure, err := r.board.MailFailure()
	// The rest of a webhook's address is its password.
	var host string
	if hook, err := url.Parse(r.board.Delivery.Webhook); err == nil {
		host = hook.Host
	}
	return map[string]any{
		"MailFailure": failure, "WebhookHost": host,
		"Periods": []league.Period{league.Daily, league.Weekly, league.Monthly, league.EachSeason},
	}, err
}

func saveAddress(r request) (string, error) {
	err := r.board.SetEmail(r.FormValue("email"))
	if delivery := r.board.Delivery; delivery.Email != "" && !delivery.Confirmed {
		return "A link to confirm the address is on its way to it.", err
	}
	return "Saved.", err
}

func saveSchedule(r request) (string, error) {
	return "Saved.", r.board.ScheduleReports(league.Period(r.FormValue("period")))
}

func mailNow(r request) (string, error) {
	sheet, err := r.board.Sheet(0)
	if err != nil {
		return "", err
	}
	return "The report is on its way.", r.board.MailReport(sheet)
}

func saveWebhook(r request) (string, error) {
	err := r.board.SetWebhook(r.FormValue("webhook"))
	if r.board.Delivery.Webhook == "" {
		return "Results are no longer posted.", err
	}
	return "Saved. A greeting is being posted to try it.", err
}
