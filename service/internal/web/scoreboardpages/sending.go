package scoreboardpages

import (
	"net/url"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

var sendingTab = tab{path: "/sending", template: "scoreboard-sending", ownerOnly: true, load: loadSending, actions: map[string]action{
	"/address": saveAddress, "/schedule": saveSchedule, "/now": mailNow, "/webhook": saveWebhook,
}}

func loadSending(r request) (any, error) {
	failure, err := r.league.MailFailure()
	// The rest of a webhook's address is its password.
	var host string
	if hook, err := url.Parse(r.league.Delivery.Webhook); err == nil {
		host = hook.Host
	}
	return map[string]any{
		"MailFailure": failure, "WebhookHost": host,
		"Periods": []leagues.Period{leagues.Daily, leagues.Weekly, leagues.Monthly, leagues.EachSeason},
	}, err
}

func saveAddress(r request) (text.Message, error) {
	// An address that is saved again as it stands is asked again to confirm.
	if !r.edits().Has("email") && r.FormValue("email") != r.league.Delivery.Email {
		return text.New("site.saved"), nil
	}
	err := r.league.SetEmail(r.FormValue("email"))
	if delivery := r.league.Delivery; delivery.Email != "" && !delivery.Confirmed {
		return text.New("scoreboard-page.confirming"), err
	}
	return text.New("site.saved"), err
}

func saveSchedule(r request) (text.Message, error) {
	return text.New("site.saved"), r.league.ScheduleReports(leagues.Period(r.edits().Text("period", string(r.league.Delivery.Reports))))
}

func mailNow(r request) (text.Message, error) {
	sheet, err := r.league.Sheet(0)
	if err != nil {
		return text.Message{}, err
	}
	return text.New("scoreboard-page.mailed"), r.league.MailReport(sheet)
}

func saveWebhook(r request) (text.Message, error) {
	err := r.league.SetWebhook(r.FormValue("webhook"))
	if r.league.Delivery.Webhook == "" {
		return text.New("scoreboard-page.webhook-removed"), err
	}
	return text.New("scoreboard-page.webhook-saved"), err
}
