package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/scene"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// Desk is the venue's tournaments as a board reaches them. No click in a game calls on it.
type Desk interface {
	// Current lists those that are open, running or just finished.
	Current() ([]*tournament.Tournament, error)
	// Change acts on one of those, and has that stored.
	Change(*tournament.Tournament, func(*tournament.Tournament) error) error
	// Claim makes the match that has just begun here the one that counts between two entrants.
	Claim(t *tournament.Tournament, seats [2]int) error
	// SignIn is a link that signs the avatar in to a tournament's page, under the name that they go by.
	SignIn(t *tournament.Tournament, name string) (string, error)
}

// The dialogs under Tournaments. The last two are followed by a tournament's id.
const (
	tournaments   name = "tournaments"
	oneTournament name = "tournament "
	withdrawal    name = "withdraw "
)

func (v *Visit) entrant() tournament.Entrant { return tournament.Person(v.Avatar.Key, v.Avatar.Name) }

// tournaments lists the current ones, with the avatar tied to any entry that the owner made for them.
func (v *Visit) tournaments() ([]*tournament.Tournament, error) {
	current, err := v.Desk.Current()
	me := v.entrant()
	for _, t := range current {
		if t.Recognise(me) {
			err = cmp.Or(err, v.Desk.Change(t, func(t *tournament.Tournament) error {
				t.Recognise(me)
				return nil
			}))
		}
	}
	return current, err
}

// withTournaments adds their button to those of More..., while the venue has any.
func (v *Visit) withTournaments(buttons []button) ([]button, error) {
	current, err := v.tournaments()
	switch len(current) {
	case 0:
		return buttons, err
	case 1:
		return append(buttons, v.opens("Tournaments", oneTournament+name(current[0].ID))), err
	}
	return append(buttons, v.opens("Tournaments", tournaments)), err
}

func (v *Visit) tournamentDialog(n name) (dialog, error) {
	if n != tournaments && !strings.HasPrefix(string(n), string(oneTournament)) && !strings.HasPrefix(string(n), string(withdrawal)) {
		return dialog{}, nil
	}
	current, err := v.tournaments()
	for _, t := range current {
		switch n {
		case oneTournament + name(t.ID):
			return v.tournament(t), err
		case withdrawal + name(t.ID):
			return v.withdrawal(t), err
		}
	}
	if n != tournaments || len(current) == 0 {
		return dialog{}, cmp.Or[error](err, errExpired)
	}
	d := dialog{text: "Which tournament?\n"}
	for i, t := range current[:min(len(current), 9)] {
		label := fmt.Sprint(i+1, " ", t.Name)
		d.text += fmt.Sprintf("\n%s (%s)", wire.Cut(label, 42), t.Stage())
		d.about += t.ID[:4]
		d.buttons = append(d.buttons, v.opens(strings.TrimSpace(wire.Cut(label, wire.MaxButton)), oneTournament+name(t.ID)))
	}
	d.buttons = append(d.buttons, v.opens("Back", more))
	return d, err
}

func (v *Visit) tournament(t *tournament.Tournament) dialog {
	me := t.Find(v.entrant())
	d := dialog{text: wire.Cut(fmt.Sprintf("%s\nA %s in %s.\n%s.\n\n%s",
		t.Name, t.Format, scene.Terms(t.Terms), progress(t), t.Outlook(me)), wire.MaxDialog)}
	switch {
	case me == tournament.Nobody && !t.Started:
		d.buttons = []button{{"Sign Up", func() error { return v.signUp(t) }}}
	case t.StillIn(me):
		d.buttons = []button{v.opens("Withdraw", withdrawal+name(t.ID))}
	}
	if f, found := fixtureIn(t, v.entrant(), isBot); found {
		d.buttons = append(d.buttons, button{"Play Match", func() error { return v.playBot(f) }})
	}
	d.buttons = append(d.buttons, button{"Web Page", func() error {
		link, err := v.Desk.SignIn(t, v.player().Name)
		if err == nil {
			v.tellSignIn("The tournament's page.", link)
		}
		return err
	}}, v.opens("Back", more))
	return d
}

// progress leaves the winner's name to the page and the disc, which know who wishes to be hidden.
func progress(t *tournament.Tournament) string {
	if t.Stage() == tournament.Finished {
		return "It is over"
	}
	return t.Progress()
}

func (v *Visit) signUp(t *tournament.Tournament) error {
	if err := v.admitted(); err != nil {
		return err
	}
	me := v.entrant()
	if err := v.Desk.Change(t, func(t *tournament.Tournament) error { return t.Enter(me) }); err != nil {
		return err
	}
	v.tell(fmt.Sprintf("You are entered in %s. Once it has started, any board here will tell you whom you play. Follow it at %s",
		t.Name, v.Links.Tournament(t.ID)))
	return nil
}

func (v *Visit) withdrawal(t *tournament.Tournament) dialog {
	me := v.entrant()
	d := dialog{text: fmt.Sprintf("Withdraw from %s?", t.Name), about: string(t.Stage())}
	if t.Started {
		d.text += " You lose each match that is left by walkover, and only the owner can readmit you."
	}
	d.buttons = []button{{"Yes, Withdraw", func() error {
		err := v.Desk.Change(t, func(t *tournament.Tournament) error { return t.Withdraw(t.Find(me)) })
		if err == nil {
			v.tell(fmt.Sprintf("You have withdrawn from %s.", t.Name))
		}
		return err
	}}, dismiss("No")}
	return d
}

// remind tells an avatar who comes to a free board of the matches that they have to play.
func (v *Visit) remind() error {
	current, err := v.tournaments()
	for _, t := range current {
		me := t.Find(v.entrant())
		due := t.DueFor(me)
		if len(due) == 0 {
			continue
		}
		text := t.Name + ": " + t.Outlook(me)
		againstBot := func(m tournament.Match) bool { return isBot(t.Entrants[m.Opponent(me)]) }
		if slices.ContainsFunc(due, func(m tournament.Match) bool { return !againstBot(m) }) {
			text += " Sit down with your opponent at any board here, and it will offer you the match."
		}
		if slices.ContainsFunc(due, againstBot) {
			text += " For a match against a bot, choose Play Bot."
		}
		v.tell(text)
	}
	return err
}
