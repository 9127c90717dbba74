package tournamentpages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/feature/tournaments"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// request is an owner's post, inside the write that stores its tournament.
type request struct {
	echo.Context
	tx       *store.Tx
	director *tournaments.Tournaments
	t        *tournament.Tournament
}

// action makes a form's change, and says what was done.
type action func(request) (notice string, err error)

var actions = map[string]action{
	"enter": enter, "withdraw": remove, "result": result,
	"start": func(r request) (string, error) {
		return "The draw is made. The boards now offer the matches.", r.director.Start(r.tx, r.t, tournaments.Seeding(r.FormValue("seeding")))
	},
	"readmit": func(r request) (string, error) {
		return "Readmitted. The walkovers are taken back.", r.t.Readmit(number(r, "entrant"))
	},
	"cancel": func(r request) (string, error) {
		r.t.Cancelled = true
		return "Cancelled. Its entrants and results are kept, should you resume it.", nil
	},
	"resume": func(r request) (string, error) {
		r.t.Cancelled = false
		return "Resumed.", nil
	},
}

func enter(r request) (string, error) {
	entrants, err := tournament.ReadPeople(r.FormValue("people"))
	if err != nil {
		return "", err
	}
	bots, err := tournaments.Bots(r.tx, r.t.Venue)
	if err != nil {
		return "", err
	}
	for _, name := range r.Request().PostForm["bot"] {
		i := slices.IndexFunc(bots, func(b table.Player) bool { return strings.EqualFold(b.Name, name) })
		if i < 0 {
			return "", refusal.Invalid.Because(text.Plain(fmt.Sprintf("There is no bot called %.40q.", name)))
		}
		entrants = append(entrants, tournament.Entrant{Bot: bots[i]})
	}
	if len(entrants) == 0 {
		return "", refusal.Invalid.Because(text.Plain("Type a name or tick a bot."))
	}
	before := len(r.t.Entrants)
	err = r.t.Enter(entrants...)
	added := len(r.t.Entrants) - before
	if repeated := len(entrants) - added; repeated > 0 {
		return fmt.Sprintf("%d added; %d already entered.", added, repeated), err
	}
	return fmt.Sprintf("%d added.", added), err
}

// remove takes "INDEX NAME". Before the start, others' withdrawals shift the indexes.
func remove(r request) (string, error) {
	for i, e := range r.t.Entrants {
		if r.FormValue("entrant") == fmt.Sprint(i, " ", e) {
			return fmt.Sprint(e, " is withdrawn."), withdraw(r.t, i, r.FormValue("stage"))
		}
	}
	return "", refusal.Invalid.Because(text.Plain("The list has changed meanwhile. Here it is as it stands now."))
}

func result(r request) (string, error) {
	m, paired := r.t.Between(number(r, "a"), number(r, "b"))
	winner := number(r, "winner")
	switch {
	case !paired:
		return "", refusal.Invalid.Because(text.Plain("Those two are not paired now."))
	case r.FormValue("seen") != seen(m):
		return "", refusal.Invalid.Because(text.Plain("This match has changed meanwhile. It now stands: " + r.t.Line(m) + "."))
	case r.FormValue("how") == "unplayed":
		return "The match is to be played again.", r.t.Reopen(m.Sides[0], m.Sides[1])
	case !m.Has(winner):
		return "", refusal.Invalid.Because(text.Plain("Choose the winner."))
	}
	m.Result = &tournament.Result{Winner: winner, Loser: m.Opponent(winner), How: tournament.Walkover}
	if r.FormValue("how") != string(tournament.Walkover) {
		m.Result.How, m.Result.LoserPoints = tournament.Entered, number(r, "points")
	}
	return "Saved: " + r.t.Line(m) + ".", r.t.Decide(*m.Result)
}
