package botpages_test

import (
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/web/webtest"
)

func TestAnOwnerRegistersAndRemovesABot(t *testing.T) {
	s, at := webtest.Open(t), paths.OutsideBots(webtest.Board)
	owner := s.Owner()
	s.Stranger().Get(403, at)
	form := owner.Get(200, at).Form(at).With("name", "Rover", "address", "https://bots.example/play/secret")
	owner.Send(422, form.With("name", "Master")).Want("already has a button").Want("bots.example/play/secret")
	owner.Send(422, form.With("address", "rover")).Want("Nothing was saved").Want(`value="Rover"`)

	page := owner.Send(200, form).Want("Rover is under Bot Level").Want("Answers at bots.example.")
	if strings.Contains(page.HTML, "play/secret") {
		t.Error("the page shows the whole address")
	}
	remove := page.Form("/try")
	remove.Action = strings.TrimSuffix(remove.Action, "try") + "remove"
	owner.Send(200, remove).Want("Removed.")
	if strings.Contains(owner.Send(200, form).HTML, "Answers at") {
		t.Error("a late copy of the first form registered it again")
	}
}
