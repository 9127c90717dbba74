package boards

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/house"
	"github.com/glowgammon/glowgammon/service/internal/table"
)

// listed is the text of a list of people.
func listed(refused url.Values, name string, people house.People) string {
	if refused.Has(name) {
		return refused.Get(name)
	}
	var text strings.Builder
	for _, person := range people {
		fmt.Fprintln(&text, person)
	}
	return text.String()
}

// relist reads that text. Those who were listed before keep the keys that they are known by.
func relist(form url.Values, name string, before house.People) (after house.People, err error) {
	if !form.Has(name) {
		return before, nil
	}
	for typed := range strings.FieldsFuncSeq(form.Get(name), func(c rune) bool { return strings.ContainsRune("\r\n\t,;", c) }) {
		if strings.TrimSpace(typed) == "" || after.Find(typed) >= 0 {
			continue
		}
		if after, err = after.With(typed); err != nil {
			return nil, table.Refusal(fmt.Sprintf("Nothing was changed, because of %.70q: %v.", typed, err))
		}
		if i := before.Find(typed); i >= 0 {
			after[len(after)-1] = before[i]
		}
	}
	return after, nil
}
