package disc

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/paths"
	"github.com/glowgammon/glowgammon/service/internal/feature/leagues"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	reportHeader = "name,score,unixtime,days"
	mostInChat   = 200
	// mostParts keeps well within the grid's 500 mails an hour.
	mostParts = 30
	// partGap is a little longer than a script sleeps after a mail.
	partGap = 21 * time.Second
)

func (v *visit) reportLine(score scoreboard.Score) string {
	var line strings.Builder
	_ = csv.NewWriter(&line).WriteAll([][]string{score.Record(v.Now)}) // a Builder cannot fail
	return strings.TrimSuffix(line.String(), "\n")
}

func (v *visit) fileLink(sheet store.Sheet) string {
	link := v.Origin + paths.Scoreboard(v.board.Page()) + "/scores.csv"
	if sheet.State == store.SheetSeason {
		link += fmt.Sprint("?season=", sheet.Number)
	}
	return link
}

// sayReport says the report to whoever asked, in as few messages of whole lines as hold it.
func (v *visit) sayReport() error {
	say := v.Reply.OwnerSay
	if v.asker() != v.Owner {
		say = func(text string) { v.tell("%s", text) }
	}
	sheet, err := v.board.Sheet(0)
	if err != nil {
		return err
	}
	say(fmt.Sprintf("Report: %s, each with the %s.", leagues.Players(sheet.Players), v.board.Settings.Scoring()))
	message, said := reportHeader, 0
	for score, err := range v.board.Scores(sheet) {
		if err != nil {
			return err
		}
		if line := v.reportLine(score); len(message)+1+len(line) <= protocol.MaxChat {
			message += "\n" + line
		} else {
			say(message)
			message = line
		}
		if said++; said == mostInChat {
			break
		}
	}
	say(message)
	if sheet.Players > said {
		say(fmt.Sprintf("Those are the first %d players. The file has them all: %s", said, v.fileLink(sheet)))
	}
	return nil
}

// gridMail is a report that the disc is mailing through the grid, a part at a time.
type gridMail struct {
	Sheet int64     `json:"sheet"`
	Parts int       `json:"parts"` // sent so far
	After string    `json:"after"` // the alphabetical name that the last part ended with
	Next  time.Time `json:"next"`
	Done  bool      `json:"done,omitzero"` // but the script still sleeps
}

func (v *visit) mailReport() error {
	sheet, err := v.board.Sheet(0)
	if err != nil {
		return err
	}
	switch {
	case v.board.MailsItself():
		err := v.board.MailReport(sheet)
		if refusal, ok := errors.AsType[leagues.Refusal](err); ok {
			v.tell("The report was not mailed: %s.", refusal)
			return nil
		}
		v.tell("The report is on its way to the confirmed address.")
		return err
	case v.Mail != nil:
		v.tell("The last report is still being mailed. The grid takes 20 seconds over each part.")
	case v.board.SendsMail():
		v.Mail = &gridMail{Sheet: sheet.Number}
		v.tell("Mailing the report to the owner's registered address. For a CSV attachment, confirm an address on the owner's page.")
	default:
		v.Mail = &gridMail{Sheet: sheet.Number}
		v.tell("Mailing the report to the owner's registered address.")
	}
	return nil
}

// mailNextPart sends one part, so that the disc goes on answering between them.
func (v *visit) mailNextPart() error {
	due := v.Mail != nil && v.Mail.Next.Sub(v.Now) < time.Second
	if due && v.Mail.Done {
		v.Mail = nil
	}
	if scheduled := &v.board.Delivery.ByGrid; v.Mail == nil && *scheduled != 0 {
		v.Mail, *scheduled, due = &gridMail{Sheet: *scheduled}, 0, true
	}
	if v.Mail == nil || !due {
		return nil
	}
	sheet, err := v.board.ReportedSheet(v.Mail.Sheet)
	if err != nil {
		return err
	}
	footer := "\n\nThe grid's mail has no accents. The exact and whole report: " + v.fileLink(sheet)
	rows, more, err := v.partRows(sheet, protocol.MaxMail-len(footer))
	if err != nil {
		return err
	}
	v.Mail.Parts++
	v.Mail.Next, v.Mail.Done = v.Now.Add(partGap), !more || v.Mail.Parts == mostParts
	subject := ascii(v.board.ReportSubject(sheet))
	switch {
	case more && v.Mail.Done:
		subject = fmt.Sprintf("Part %d, the rest is in the file: %s", v.Mail.Parts, subject)
	case more:
		subject = fmt.Sprintf("Part %d: %s", v.Mail.Parts, subject)
	case v.Mail.Parts > 1:
		subject = fmt.Sprintf("Part %d, the last: %s", v.Mail.Parts, subject)
	}
	v.Reply.Mail(subject, rows+footer)
	return nil
}

// partRows gives as many of the rows still to be mailed as fit, and says whether more remain.
func (v *visit) partRows(sheet store.Sheet, room int) (rows string, more bool, err error) {
	rows, sent := reportHeader, v.Mail.After
	for score, err := range v.board.Scores(sheet) {
		if err != nil {
			return "", false, err
		}
		place := leagues.Unaccented(scoreboard.FoldName(score.Name))
		if sent != "" && place <= sent {
			continue
		}
		score.Name = ascii(score.Name)
		line := "\n" + v.reportLine(score)
		// Names that differ only in accents share a place, so they must share a part.
		if spare := room - len(rows+line); spare < 0 || spare < 300 && place != v.Mail.After {
			return rows, true, nil
		}
		rows, v.Mail.After = rows+line, place
	}
	return rows, false, nil
}

func ascii(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return '?'
		}
		return r
	}, leagues.Unaccented(text))
}
