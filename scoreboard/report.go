package scoreboard

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"strconv"
	"time"
)

// Score is one player's line in a report.
type Score struct {
	Name   string
	Points int64
	Last   time.Time // when the player last scored; zero if that is not known
	// Span is a day if the report gave only a date, and a minute if it gave no seconds. Last is then
	// the start of it, as if in UTC.
	Span time.Duration
}

// reportHeader begins with a byte order mark, without which Excel garbles accents.
const reportHeader = "\ufeffname,score,unixtime,days\r\n"

// formula matches a name that a spreadsheet would calculate. Apostrophes before it count too,
// so that adding one on writing and dropping one on reading gives every name back.
var formula = regexp.MustCompile(`^'*[-=+@]`)

// Record gives the score's cells in a report: name, score, unix time of the last score (0 if it
// is not known) and whole days since. A name that begins like a formula gets an apostrophe.
func (s Score) Record(now time.Time) []string {
	name := s.Name
	if formula.MatchString(name) {
		name = "'" + name
	}
	var unix, days int64
	if !s.Last.IsZero() {
		unix = s.Last.Unix()
		days = max(0, now.Unix()-unix) / (24 * 60 * 60)
	}
	return []string{name, strconv.FormatInt(s.Points, 10), strconv.FormatInt(unix, 10), strconv.FormatInt(days, 10)}
}

var spanLayouts = map[time.Duration]string{day: time.DateOnly, time.Minute: "2006-01-02 15:04"}

// WriteReport streams scores as RFC 4180 CSV with a header, and stops at their first error.
// A score with a Span gets a date in place of its unix time, which would claim more than is known.
func WriteReport(w io.Writer, scores iter.Seq2[Score, error], now time.Time) error {
	if _, err := io.WriteString(w, reportHeader); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	for score, err := range scores {
		if err != nil {
			return err
		}
		record := score.Record(now)
		if layout, vague := spanLayouts[score.Span]; vague {
			record[2] = score.Last.UTC().Format(layout)
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
