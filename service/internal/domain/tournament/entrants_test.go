package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

const key = "a2e76fcd-9360-4f6d-a924-000000000003"

func TestAListOfPeopleReadsAlikeHoweverItIsTyped(t *testing.T) {
	for _, text := range []string{
		"Ada Moss\nbo\n" + key,
		"\ufeff ADA  MOSS \r\n\r\nBo Resident\r\n" + strings.ToUpper(key) + "\r\n",
		`"ada.moss", "Bo";` + key + ",,",
		"Ada Moss\tBo\t" + key + "\tada.moss",
	} {
		cup := &Tournament{}
		people, err := ReadPeople(text)
		must(t, err)
		must(t, cup.Enter(people...))
		found := []int{cup.Find(Person("a", "Ada Moss")), cup.Find(Person("b", "Bo Resident")), cup.Find(Person(key, "Cy Resident"))}
		if len(cup.Entrants) != 3 || !slices.Equal(found, []int{0, 1, 2}) {
			t.Errorf("%q gives %v", text, cup.Entrants)
		}
	}
}

func FuzzReadPeople(f *testing.F) {
	f.Add("Ada Moss; bo\n" + key)
	f.Add("\u200b,\x00, Resident")
	f.Fuzz(func(t *testing.T, text string) {
		people, _ := ReadPeople(text)
		for _, p := range people {
			if p.Erased() || !utf8.ValidString(p.Name) || strings.ContainsAny(p.Name, "\n\x00") {
				t.Errorf("%q gives %+v", text, p)
			}
		}
	})
}

func TestAnEntryFollowsItsKeyOnceRecognised(t *testing.T) {
	cup := &Tournament{}
	must(t, cup.Enter(Person("", "ada.moss")))
	cup.Recognise(Person("a", "Ada Moss"))
	if cup.Find(Person("a", "Ada Lund")) != 0 || cup.Find(Person("b", "Ada Moss")) != Nobody {
		t.Errorf("the entrants are %+v", cup.Entrants)
	}
}

func TestOneEntrantTooManyAddsNobody(t *testing.T) {
	cup := &Tournament{}
	var people []Entrant
	for i := range MostEntrants + 1 {
		people = append(people, Person("", fmt.Sprint("p", i)))
	}
	if cup.Enter(people...) == nil || len(cup.Entrants) != 0 {
		t.Errorf("%d were entered", len(cup.Entrants))
	}
	must(t, cup.Enter(people[1:]...))
}

func TestOnlyTheSittingThatHoldsAMatchDecidesIt(t *testing.T) {
	cup := started(t, Knockout, 2)
	game, err := engine.Match{Length: 5, Score: [2]int{3, 0}}.Game(engine.Backgammon)
	must(t, err)
	firstLeaves := func(match string) {
		cup.Hear(table.Outcome{Deal: table.Deal{MatchID: match, Game: game}, Leaver: engine.First})
	}

	must(t, cup.Sit(Sitting{Seats: [2]int{0, 1}, MatchID: "early"}))
	if cup.Sit(Sitting{Seats: [2]int{1, 0}, MatchID: "late"}) == nil {
		t.Fatal("the match began at two tables")
	}
	cup.Sittings[0].Lapsed = true
	must(t, cup.Sit(Sitting{Seats: [2]int{1, 0}, MatchID: "late"}))
	for _, match := range []string{"early", "late", "late"} {
		firstLeaves(match)
	}
	if want := []Result{{Winner: 0, Loser: 1, LoserPoints: 3, How: Abandoned}}; !slices.Equal(cup.Results, want) {
		t.Errorf("the results are %+v", cup.Results)
	}
}
