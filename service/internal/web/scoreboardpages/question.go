package scoreboardpages

import (
	"fmt"

	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
)

// question is a change that waits for a yes. As an action's error, it takes the change back.
type question struct {
	Text, Yes text.Message
	Seasons   []podiums
	Path      string
	Fields    map[string]string
}

func (*question) Error() string { return "the change waits for a yes" }

// podiums are a closed season's top three, before a change and after it.
type podiums struct {
	leagues.Sheet
	Before, After []leagues.Line
}

// ask makes a change only if the visitor has said yes to it, knowing which closed seasons it touches.
// Until then it tries the change out, to show what would become of them. The fields go on to the answer.
func (r request) ask(q question, seasons []leagues.Sheet, change func() error, fields ...string) error {
	q.Path, q.Fields = r.Request().URL.Path, map[string]string{"sure": "yes"}
	for _, season := range seasons {
		before, err := r.league.Podium(season)
		if err != nil {
			return err
		}
		q.Seasons = append(q.Seasons, podiums{Sheet: season, Before: before})
		q.Fields["sure"] += fmt.Sprint(" ", season.Number)
	}
	if err := change(); err != nil || r.FormValue("sure") == q.Fields["sure"] {
		return err
	}
	for i, season := range seasons {
		var err error
		if q.Seasons[i].After, err = r.league.Podium(season); err != nil {
			return err
		}
	}
	for _, name := range fields {
		q.Fields[name] = r.FormValue(name)
	}
	return &q
}

// asking is a tab with a question in place of its contents.
func (t tab) asking(q *question) tab {
	t.template, t.load = "scoreboard-question", func(request) (any, error) { return q, nil }
	return t
}
