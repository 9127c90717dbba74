package tournament

import (
	"cmp"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

// Entrant is a person or a bot. A person whom the owner has entered has only a name or only a key
// until they are recognised, and one who has been erased has neither.
type Entrant struct {
	Avatar string `json:"avatar,omitzero"`
	// Name is the account's, since anyone can take any display name.
	Name string       `json:"name,omitzero"`
	Bot  table.Player `json:"bot,omitzero"`
	// Left is 1 for the first to leave after the start, 2 for the second, and 0 for one who is still in.
	Left int `json:"left,omitzero"`
}

// Person is the entrant for an avatar.
func Person(key, legacyName string) Entrant {
	name, _ := scoreboard.CleanName(strings.TrimSuffix(legacyName, " Resident")) // the grid may give none
	return Entrant{Avatar: key, Name: name}
}

func (e Entrant) String() string { return cmp.Or(e.Bot.Name, e.Name, e.Avatar, people.Former.String()) }

// is reports whether both stand for the same person or bot. Keys outweigh names.
func (e Entrant) is(other Entrant) bool {
	switch {
	case e.Bot.IsBot() || other.Bot.IsBot():
		return e.Bot.Level == other.Bot.Level && e.Bot.Outside == other.Bot.Outside
	case e.Avatar != "" && other.Avatar != "":
		return e.Avatar == other.Avatar
	}
	return e.Name != "" && scoreboard.FoldName(e.Name) == scoreboard.FoldName(other.Name)
}

// Find is the index of a person or bot among the entrants, or Nobody.
func (t *Tournament) Find(e Entrant) int {
	byKey := slices.IndexFunc(t.Entrants, func(other Entrant) bool { return e.Avatar != "" && other.Avatar == e.Avatar })
	if byKey != Nobody {
		return byKey
	}
	return slices.IndexFunc(t.Entrants, e.is)
}

// Recognise completes or renames an avatar's entry, and reports whether it had to.
func (t *Tournament) Recognise(person Entrant) bool {
	i := t.Find(person)
	if i == Nobody {
		return false
	}
	e := &t.Entrants[i]
	before := *e
	e.Avatar, e.Name = person.Avatar, cmp.Or(person.Name, e.Name)
	return *e != before
}

// Enter adds those who are not entered yet: all of them, or none.
func (t *Tournament) Enter(entrants ...Entrant) error {
	if err := t.expect(Open); err != nil {
		return err
	}
	all := slices.Clone(t.Entrants)
	for _, e := range entrants {
		if !slices.ContainsFunc(all, e.is) {
			all = append(all, e)
		}
		if len(all) > MostEntrants {
			return refuse("%s takes at most %d entrants, and has %d.", t.Name, MostEntrants, len(t.Entrants))
		}
	}
	t.Entrants = all
	return nil
}

// Withdraw takes an entrant off the list. After the start they keep their results instead, and
// lose each match that is left by walkover.
func (t *Tournament) Withdraw(entrant int) error {
	if err := t.expect(Open, Running); err != nil {
		return err
	}
	switch {
	case !t.StillIn(entrant):
		return refuse("There is nothing to withdraw from in %s.", t.Name)
	case t.Started:
		t.leave(entrant)
	default:
		t.Entrants = slices.Delete(t.Entrants, entrant, entrant+1)
	}
	return nil
}

func (t *Tournament) leave(entrant int) {
	last := slices.MaxFunc(t.Entrants, func(a, b Entrant) int { return a.Left - b.Left })
	t.Entrants[entrant].Left = cmp.Or(t.Entrants[entrant].Left, last.Left+1)
}

// Readmit takes back a withdrawal after the start, and the walkovers that it gave.
func (t *Tournament) Readmit(entrant int) error {
	if err := t.expect(Running, Finished); err != nil {
		return err
	}
	if !t.has(entrant) || t.Entrants[entrant].Erased() {
		return refuse("That entrant cannot be readmitted.")
	}
	t.Entrants[entrant].Left = 0
	return nil
}

// Remaining tells of each entrant whether they have a match to come.
func (t *Tournament) Remaining() []bool {
	remaining := slices.Repeat([]bool{!t.Started}, len(t.Entrants))
	for _, m := range t.Matches() {
		for _, side := range m.Sides {
			if side != Nobody && !m.Bye && m.Result == nil {
				remaining[side] = t.Entrants[side].Left == 0
			}
		}
	}
	return remaining
}

// StillIn is Remaining for one, who may be Nobody.
func (t *Tournament) StillIn(entrant int) bool { return t.has(entrant) && t.Remaining()[entrant] }

func (t *Tournament) has(entrant int) bool { return entrant >= 0 && entrant < len(t.Entrants) }

// Erase forgets who an entrant was. Their place in the draw stays, since others' results rest on it.
func (t *Tournament) Erase(person Entrant) {
	for i := t.Find(person); i != Nobody; i = t.Find(person) {
		if t.Started {
			t.leave(i)
			t.Entrants[i] = Entrant{Left: t.Entrants[i].Left}
		} else {
			t.Entrants = slices.Delete(t.Entrants, i, i+1)
		}
	}
}

// Erased reports whether the person has had their data deleted.
func (e Entrant) Erased() bool { return e == Entrant{Left: e.Left} }
