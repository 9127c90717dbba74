package scoreboard

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxReportBytes is the size of the largest report that ReadReport takes.
const maxReportBytes = 16 << 20

const maxReportLines = 500_000

// ReadReport reads the scores of a report, in its order. It takes the file that WriteReport
// writes and Bright's "name, score, unixtime, days ago": bare, in a chat log or a mail, or saved
// by a spreadsheet. Name and score alone are enough. If any line is unclear there are no
// scores, and the error names each such line by its number, one to a line.
func ReadReport(r io.Reader) ([]Score, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxReportBytes+1))
	if err != nil {
		return nil, err
	}
	whole := string(text)
	switch {
	case len(whole) > maxReportBytes || max(strings.Count(whole, "\n"), strings.Count(whole, "\r")) > maxReportLines:
		return nil, fmt.Errorf("the report is too large (%d MB and %d lines at most)", maxReportBytes>>20, maxReportLines)
	case strings.ContainsRune(whole, 0):
		return nil, errors.New(`the report is not UTF-8 text; if it is a workbook, save it as "CSV UTF-8"`)
	}
	if own, ok := readOwn(whole); ok {
		return own.result()
	}
	lines := splitLines(whole)
	if speeches := bySpeaker(lines); speeches != nil {
		return readChat(speeches).result()
	}
	return readTable(lines).result()
}

// readOwn takes a file that is still as WriteReport wrote it. There every line is a score,
// however much its name looks like chat, a comment or a total.
func readOwn(text string) (table, bool) {
	body, ok := strings.CutPrefix(text, strings.TrimPrefix(reportHeader, "\ufeff"))
	if !ok {
		return table{}, false
	}
	var own table
	reader := csv.NewReader(strings.NewReader(body))
	reader.FieldsPerRecord = 4
	for {
		record, err := reader.Read()
		if err != nil {
			return own, err == io.EOF
		}
		score, err := readScore(record[0], record[1], record[2])
		if err != nil || slices.Contains(record, "") {
			return table{}, false // somebody has edited it
		}
		number, _ := reader.FieldPos(0)
		own.scores = append(own.scores, row{line: line{number: number + 1, text: strings.Join(record, ",")}, score: score})
	}
}

// readChat keeps what the scoreboard said. That is the speaker with the most full rows, or
// failing that the most scores; the rest is other chat, unless it is just as much a report.
func readChat(speeches [][]line) table {
	tables := make([]table, len(speeches))
	for i, speech := range speeches {
		tables[i] = readTable(speech)
	}
	slices.SortStableFunc(tables, func(a, b table) int {
		return slices.Compare([]int{b.fullRows(), len(b.scores), len(b.unclear)}, []int{a.fullRows(), len(a.scores), len(a.unclear)})
	})
	report := tables[0]
	// A selection often begins in the middle of a message, so its first rows have no speaker.
	for _, other := range tables[1:] {
		if len(other.scores) > 0 && other.scores[0].speaker == "" && other.fullRows() > 0 {
			report = table{slices.Concat(other.scores, report.scores), slices.Concat(other.unclear, report.unclear)}
			slices.SortFunc(report.scores, byNumber)
		}
	}
	said := map[Score]bool{}
	for _, r := range report.scores {
		said[r.score] = true
	}
	shortRows := report.fullRows() == 0
	for _, other := range tables[1:] {
		for _, r := range other.scores {
			if !said[r.score] && (!r.score.Last.IsZero() || shortRows && len(other.scores) >= min(2, len(report.scores))) {
				r.err = fmt.Errorf("%q gives scores as well as %q; delete the lines of one", r.speaker, report.scores[0].speaker)
				report.unclear = append(report.unclear, r)
			}
		}
	}
	return report
}

func (t table) fullRows() (n int) {
	for _, r := range slices.Concat(t.scores, t.unclear) {
		if fullRow.MatchString(r.text) {
			n++
		}
	}
	return n
}

// result gives each player once. A report that was pasted twice is harmless.
func (t table) result() ([]Score, error) {
	var scores []Score
	seen := make(map[string]int, len(t.scores))
	for i, r := range t.scores {
		name := FoldName(r.score.Name)
		at, twice := seen[name]
		if !twice {
			seen[name], scores = i, append(scores, r.score)
		} else if earlier := t.scores[at]; earlier.score.Points != r.score.Points || !earlier.score.Last.Equal(r.score.Last) {
			r.err = fmt.Errorf("this player is also on line %d, with other figures; keep one of the two", earlier.number)
			t.unclear = append(t.unclear, r)
		}
	}
	if len(t.unclear) > 0 {
		return nil, refusal(t.unclear)
	}
	if len(scores) == 0 {
		return nil, errors.New(`no scores were found; a line needs a name and a score, as in "Ada Moss, 6"`)
	}
	return scores, nil
}

func byNumber(a, b row) int { return a.number - b.number }

func refusal(unclear []row) error {
	const mostNamed = 10
	slices.SortFunc(unclear, byNumber)
	var faults []error
	for _, r := range unclear[:min(len(unclear), mostNamed)] {
		faults = append(faults, fmt.Errorf("line %d: %.200s: %.80q", r.number, r.err, strings.TrimSpace(r.text)))
	}
	if more := len(unclear) - mostNamed; more > 0 {
		faults = append(faults, fmt.Errorf("and %d more lines", more))
	}
	return errors.Join(faults...)
}
