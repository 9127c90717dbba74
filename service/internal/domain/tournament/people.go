package tournament

import (
	"strings"

	"github.com/google/uuid"

	"github.com/glowgammon/glowgammon/scoreboard"
)

// ReadPeople reads account names or avatar keys as an owner types or pastes them: on lines of their
// own, or parted by commas, semicolons or tabs, none of which an account's name can hold.
func ReadPeople(text string) (people []Entrant, err error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\r\n,;\t", r) }) {
		if field = strings.Trim(field, "\" \u00a0\ufeff"); field == "" {
			continue
		}
		name, err := scoreboard.CleanName(field)
		if err != nil {
			return nil, refuse("%.20q cannot be entered: %v.", field, err)
		}
		if key, err := uuid.Parse(name); err == nil {
			people = append(people, Entrant{Avatar: key.String()})
		} else {
			people = append(people, Person("", name))
		}
	}
	return people, nil
}
