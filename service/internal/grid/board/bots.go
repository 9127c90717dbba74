package board

import (
	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/wording"
	"github.com/glowgammon/glowgammon/service/internal/grid/dialog"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// botLabel is what dialogs call a bot: its level, or the name under which it is registered.
func botLabel(p table.Player) text.Message {
	if p.Outside != "" {
		return text.Plain(p.Registered())
	}
	return wording.Level(p.Level)
}

func (v *visit) botButtons(bots ...table.Player) (buttons []dialog.Button) {
	for _, p := range bots {
		buttons = append(buttons, v.wishes(botLabel(p), func(w *wish) { w.Bot = p }))
	}
	return buttons
}

// levels offers ours and the venue's outside bots, which get a dialog of their own if they do not fit.
func (v *visit) levels() (d dialog.Dialog, err error) {
	outside, err := v.outsideBots.Players(v.ctx, v.call.Venue)
	chosen, _ := v.wished()
	d.Text = text.New("bots.question", "bot", botLabel(chosen), "levels", text.List(bot.Levels(), wording.Level), "weakest", wording.Level(v.Rules.Level))
	for _, level := range table.LevelsOffered() {
		d.Buttons = append(d.Buttons, v.botButtons(table.Bot(level))...)
	}
	if len(outside) > 0 {
		d.Text = text.Paragraphs(d.Text, text.Sentences(text.New("bots.others"), text.New("bots.unscored")))
	}
	if len(d.Buttons)+len(outside) < protocol.MaxButtons {
		d.Buttons = append(d.Buttons, v.botButtons(outside...)...)
	} else {
		d.Buttons = append(d.Buttons, v.Opens("bots.outside", outsideBotsDialog))
	}
	d.Buttons = append(d.Buttons, v.Opens("button.back", moreDialog))
	return d, err
}

func (v *visit) chooseOutsideBot() (dialog.Dialog, error) {
	outside, err := v.outsideBots.Players(v.ctx, v.call.Venue)
	return dialog.Dialog{
		Text:    text.Sentences(text.New("bots.which-outside"), text.New("bots.unscored")),
		Buttons: append(v.botButtons(outside...), v.Opens("button.back", levelDialog)),
	}, err
}
