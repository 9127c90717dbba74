package house

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// MostPeople is the length of one list.
const MostPeople = 100

// Person is an avatar on one of the owner's lists, known by key, by name or by both.
type Person struct {
	Key  string `json:"key,omitzero"`
	Name string `json:"name,omitzero"`
}

func (p Person) String() string { return cmp.Or(p.Name, p.Key) }

// People is a list of avatars.
type People []Person

// Find is the place of whoever has this name, however spelt, or this key; or -1.
func (people People) Find(nameOrKey string) int {
	return slices.IndexFunc(people, func(p Person) bool {
		return (p.Key != "" && strings.EqualFold(p.Key, strings.TrimSpace(nameOrKey))) || p.isNamed(nameOrKey)
	})
}

// With is the list with this account name or key on it.
func (people People) With(nameOrKey string) (People, error) {
	name, err := scoreboard.CleanName(nameOrKey)
	switch {
	case err != nil || people.Find(name) >= 0:
		return people, err
	case len(people) >= MostPeople:
		return people, fmt.Errorf("a list holds at most %d names", MostPeople)
	case wire.IsKey(name):
		return append(people, Person{Key: strings.ToLower(name)}), nil
	}
	return append(people, Person{Name: name}), nil
}

func (p Person) isNamed(name string) bool {
	return p.Name != "" && scoreboard.FoldName(p.Name) == scoreboard.FoldName(name)
}

func (people People) has(key string) bool {
	return key != "" && slices.ContainsFunc(people, func(p Person) bool { return p.Key == key })
}

func (people People) recognise(key, name string) {
	for i, p := range people {
		if name != "" && (p.Key == key || (p.Key == "" && p.isNamed(name))) {
			people[i] = Person{key, name}
		}
	}
}
