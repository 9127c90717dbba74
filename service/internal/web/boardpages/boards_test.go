package boardpages_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/theme"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/web/webtest"
)

func inWorld(t *testing.T, s *webtest.Site, change func(*tables.State)) {
	s.Must(s.Tables.Change(t.Context(), webtest.Board, "", func(state *tables.State) error {
		change(state)
		return nil
	}))
}

func stored(t *testing.T, s *webtest.Site) tables.Snapshot {
	board, err := s.Tables.See(t.Context(), webtest.Board)
	s.Must(err)
	return board
}

func TestAnOldPageLiftsNoBanEvenAfterARefusal(t *testing.T) {
	s := webtest.Open(t)
	owner := s.Owner()
	inWorld(t, s, func(b *tables.State) { b.Rules.Banned = people.List{{Name: "Di"}, {Name: "Ed"}, {Name: "Flo"}} })
	old := owner.Get(200, paths.Board(webtest.Board)).Form("/rules")
	inWorld(t, s, func(b *tables.State) {
		b.Rules.Banned, b.Rules.GroupOnly = people.List{{Name: "Di"}, {Name: "Ed"}, {Name: "Mallory"}}, true
	})
	refused := owner.Send(422, old.With("banned", "Di\r\nFlo\r\nGus", "forfeits", "on", "managers", strings.Repeat("x", 99))).Want("Nothing was changed")
	owner.Send(200, refused.Form("/rules").With("managers", "Cy"))
	rules := stored(t, s).Rules
	if got := fmt.Sprint(rules.Banned, rules.Managers, rules.GroupOnly, rules.Forfeits); got != "[Di Mallory Gus] [Cy] true true" {
		t.Errorf("bans, managers, group only and forfeits: %s", got)
	}
}

func TestFieldsThatWereLeftAloneUndoNeitherAThemeNorAChangeInWorld(t *testing.T) {
	s := webtest.Open(t)
	owner, chosen := s.Owner(), theme.Themes[len(theme.Themes)-1]
	old := owner.Get(200, paths.Board(webtest.Board)).Form("/settings")
	inWorld(t, s, func(b *tables.State) { b.Settings.Sound = false })
	want := stored(t, s).Settings
	want.Dress = chosen.On(want.Dress)
	owner.Send(200, old.With("theme", chosen.ID))
	if got := stored(t, s).Settings; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
