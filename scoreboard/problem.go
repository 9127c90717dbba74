package scoreboard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Line is one line of a report.
type Line struct {
	Number int // from 1
	Text   string
}

// Problem is one reason why a report cannot be read.
type Problem struct {
	Line Line // zero if it concerns the whole report
	// Cause is a fixed name such as "score-missing", by which a program can choose its own words.
	Cause string
	// A and B are the figures or quoted cells that the cause concerns, if there are any.
	A, B string
}

// causes has each cause in English, for programs that print the error as it is.
var causes = map[string]string{
	"too-large":       `the report is too large ({a} MB and {b} lines at most)`,
	"not-text":        `the report is not text; if it is a workbook, save it as "CSV UTF-8"`,
	"no-scores":       `no scores were found; a line needs a name and a score, as in "Ada Moss, 6"`,
	"name-missing":    `the name is missing`,
	"name-too-long":   `the name is too long ({a} letters at most)`,
	"name-garbled":    `the name is not UTF-8 text; save the file as "CSV UTF-8"`,
	"name-calculated": `a spreadsheet took the name for a formula; type it again after an apostrophe`,
	"score-missing":   `the score is missing`,
	"score-not-whole": `the score {a} is not a plain whole number from 0 to 999999999`,
	"score-split":     `a comma splits the score; if it is {a}, write it so`,
	"time-rounded":    `a spreadsheet rounded the time to {a}; format that column as a plain number, or delete it`,
	"time-unknown":    `the time {a} is neither a unix time nor a date such as 2026-03-14`,
	"date-order":      `the date {a} could have the day or the month first; write it as year-month-day`,
	"rival-columns":   `the columns {a} and {b} could both be meant; delete or rename one`,
	"too-many-cells":  `it has more cells than the header`,
	"number-first":    `a number comes before the name; add a header that names the columns`,
	"other-order":     `it is not a name, a score, a unix time and days; another order needs a header`,
	"other-separator": `its separator is not that of the other lines`,
	"open-quote":      `a quotation mark is not closed`,
	"title-or-score":  `this could be a title or a score; delete it, or put a header above it`,
	"unknown-header":  `it has no score; if it is a header, call its columns "name" and "score"`,
	"rival-speakers":  `{a} gives scores as well as {b}; delete the lines of one`,
	"player-twice":    `this player is also on line {a}, with other figures; keep one of the two`,
}

func (p Problem) Error() string {
	cause := strings.NewReplacer("{a}", p.A, "{b}", p.B).Replace(causes[p.Cause])
	if p.Line.Number == 0 {
		return cause
	}
	return fmt.Sprintf("line %d: %s: %s", p.Line.Number, cause, quote(p.Line.Text))
}

func quote(text string) string { return fmt.Sprintf("%.80q", text) }

// UnreadableError is why a report was refused.
type UnreadableError struct {
	Problems []Problem // the first ten, in the report's order
	More     int       // how many others there are
}

func (e *UnreadableError) Error() string {
	var lines []string
	for _, p := range e.Problems {
		lines = append(lines, p.Error())
	}
	if e.More > 0 {
		lines = append(lines, "and "+strconv.Itoa(e.More)+" more lines")
	}
	return strings.Join(lines, "\n")
}

func unreadable(p Problem) error { return &UnreadableError{Problems: []Problem{p}} }

func unclearLines(unclear []row) error {
	const mostNamed = 10
	slices.SortFunc(unclear, byNumber)
	refused := &UnreadableError{More: max(0, len(unclear)-mostNamed)}
	for _, r := range unclear[:len(unclear)-refused.More] {
		r.problem.Line = Line{r.number, strings.TrimSpace(r.text)}
		refused.Problems = append(refused.Problems, *r.problem)
	}
	return refused
}
