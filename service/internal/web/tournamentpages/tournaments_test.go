package tournamentpages_test

import (
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/web/webtest"
)

// announce opens a knockout to 5 points with these entrants, and gives its owner's page.
func announce(owner webtest.Browser, people string) webtest.Page {
	page := owner.Send(200, owner.Get(200, paths.TournamentsOf(webtest.Board)).Form(webtest.Board).With("name", "Cup", "length", "5"))
	return owner.Send(200, page.Form("/enter").With("people", people))
}

// twice is a double click.
func twice(b webtest.Browser, form webtest.Form, notice string) webtest.Page {
	b.Send(200, form).Want(notice)
	return b.Send(200, form).Want(notice)
}

func TestEachOfTheOwnersFormsActsOnce(t *testing.T) {
	owner, list := webtest.Open(t).Owner(), paths.TournamentsOf(webtest.Board)
	page := twice(owner, owner.Get(200, list).Form(webtest.Board).With("name", "Cup"), "open for entries")
	if count := strings.Count(owner.Get(200, list).HTML, "<bdi>Cup"); count != 1 {
		t.Errorf("%d tournaments were announced", count)
	}
	page = twice(owner, page.Form("/enter").With("people", "Oops, Al, Cy, Di", "bot", "club"), "5 added.")
	page = twice(owner, page.Form("/withdraw"), "Oops is withdrawn").Want("4 so far")
	page = twice(owner, page.Form("/start").With("seeding", "listed"), "The draw is made")
	page = twice(owner, owner.Get(200, page.Path+"?a=0&b=3").Form("/result").With("winner", "0", "points", "2"), "Saved: Al beat Club bot 3-2.")
	page = twice(owner, page.Form("/withdraw").With("entrant", "1 Cy"), "Cy is withdrawn").Want("2 of 3")
	page = twice(owner, page.Form("/readmit"), "Readmitted").Want("1 of 3")
	cancel := page.Form("/cancel")
	page = twice(owner, cancel, "Cancelled.")
	twice(owner, page.Form("/resume"), "Resumed.")
	owner.Send(200, cancel).Want("1 of 3") // a late copy does not cancel it again
}

func TestAnOldFormUndoesNothingThatCameSince(t *testing.T) {
	owner := webtest.Open(t).Owner()
	open := announce(owner, "Al, Cy")
	owner.Send(200, open.Form("/enter").With("people", "Di"))
	owner.Send(200, open.Form("/enter").With("people", "Ed; al")).Want("1 added; 1 already entered").Want("4 so far")
	page := owner.Send(200, open.Form("/start").With("seeding", "listed"))
	owner.Send(422, open.Form("/withdraw")).Want("is running now")

	result := func() webtest.Form { return owner.Get(200, page.Path+"?a=0&b=3").Form("/result") }
	old := result()
	owner.Send(422, old.With("winner", "3", "points", "5")).Want("from 0 to 4").Want(`value="5"`)
	owner.Send(200, result().With("winner", "3", "points", "4"))
	owner.Send(422, old.With("winner", "0")).Want("It now stands: Ed beat Al 5-4.")
	owner.Send(200, result().With("points", "1")).Want("Ed beat Al 5-1")
	owner.Send(200, result().With("winner", "0")).Want("Al beat Ed 5-1")
}

func TestAPlayerSignsUpAndWithdrawsOnce(t *testing.T) {
	s := webtest.Open(t)
	public := strings.TrimPrefix(announce(s.Owner(), "Al").Path, "/owner")
	bo := s.Stranger()
	bo.MyPage()
	page := twice(bo, bo.Get(200, public).Form("/entry"), "You are entered.").Want("2 so far")
	twice(bo, page.Form("/entry"), "You have withdrawn.").Want("1 so far")
	bo.Get(403, "/owner"+public)
	bo.Get(404, paths.Tournament("none"))
}

func TestATournamentsMatchesAreOfItsVariant(t *testing.T) {
	s := webtest.Open(t)
	owner := s.Owner()
	form := owner.Get(200, paths.TournamentsOf(webtest.Board)).Form(webtest.Board)
	if usual := form.Values.Get("variant"); usual != "backgammon" {
		t.Errorf("the form begins with %s", usual)
	}
	page := owner.Send(200, form.With("name", "Cup", "variant", "nackgammon")).Want("Nackgammon")
	page = owner.Send(200, page.Form("/enter").With("bot", "random"))
	page = owner.Send(200, page.Form("/enter").With("bot", "hitter"))
	owner.Send(200, page.Form("/start"))
	s.Work()
	tables, err := s.Tables.WebTables(t.Context(), s.Venue)
	if err != nil || len(tables) != 1 || tables[0].Table.Game.Position().Variant() != engine.Nackgammon {
		t.Errorf("the bots play at %+v: %v", tables, err)
	}
}
