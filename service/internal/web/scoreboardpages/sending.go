package scoreboardpages

import (
	"net/url"

	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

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
		"Periods": []leagues.Period{leagues.Daily, leagues.Weekly, leagues.Monthly, leagues.EachSeason},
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
	return "Saved.", r.board.ScheduleReports(leagues.Period(r.FormValue("period")))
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
