package disc

import (
	"encoding/csv"
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

const (
	reportHeader = "name,score,unixtime,days"
	mostInChat   = 200
)

func (d *disc) reportLine(score scoreboard.Score) string {
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{score.Record(d.call.Now)}) // a Builder cannot fail
	return strings.TrimSuffix(line.String(), "\n")
}

func (d *disc) fileLink(sheet leagues.Sheet) string {
	link := d.call.Origin + paths.Scoreboard(d.league.PageID()) + "/scores.csv"
	if sheet.Past {
		link += fmt.Sprint("?season=", sheet.Number)
	}
	return link
}

// sayReport says the report to whoever asked, in as few messages of whole lines as hold it.
func (v *visit) sayReport() error {
	say := v.Tell
	if v.avatar.Key == v.call.Owner {
		say = func(message text.Message) { v.call.Reply.OwnerSay(message.String()) }
	}
	sheet, err := v.league.Sheet(0)
	if err != nil {
		return err
	}
	say(text.New("disc-report.heading", "count", sheet.Players, "scoring", v.league.Settings.Scoring()))
	message, said := reportHeader, 0
	for score, err := range v.league.Scores(sheet) {
		if err != nil {
			return err
		}
		if line := v.reportLine(score); len(message)+1+len(line) <= protocol.MaxChat {
			message += "\n" + line
		} else {
			say(text.Plain(message))
			message = line
		}
		if said++; said == mostInChat {
			break
		}
	}
	say(text.Plain(message))
	if sheet.Players > said {
		say(text.New("disc-report.rest", "said", said, "link", v.fileLink(sheet)))
	}
	return nil
}
