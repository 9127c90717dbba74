package scoreboard

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// maxReportPoints is below every unix time since 2001, so a row that lost a cell cannot pass
// its time off as a score.
const maxReportPoints = 999_999_999

// spaces stands for the separator of a report that has only spaces between its columns.
const spaces = ' '

var spacedRow = regexp.MustCompile(`^(?:\d+[.)]\s+)?(.*?\S)(?:\s+[-–]|:)?\s+(-?\d[\d.]*)(?:\s+(\d{9,})(?:\s+(\d+))?)?$`)

// cells splits a line and drops the empty cells that a spreadsheet pads it with.
func cells(text string, separator rune) []string {
	if separator == spaces {
		if parts := spacedRow.FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
			return trimCells(parts[1:])
		}
		return trimCells([]string{text})
	}
	if !strings.Contains(text, `"`) {
		return trimCells(strings.Split(text, string(separator)))
	}
	reader := csv.NewReader(strings.NewReader(spaceAfterQuote.ReplaceAllString(text, `"$1`)))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	record, err := reader.Read()
	if err != nil {
		// Bright does not quote, so the quotation marks are part of the name.
		record = strings.Split(text, string(separator))
	}
	return trimCells(record)
}

var spaceAfterQuote = regexp.MustCompile(`" +([,;|\t]|$)`)

func trimCells(record []string) []string {
	for i, cell := range record {
		record[i] = strings.TrimSpace(cell)
	}
	for len(record) > 0 && record[len(record)-1] == "" {
		record = record[:len(record)-1]
	}
	return record
}

var (
	zeroDecimals = regexp.MustCompile(`[.,]00?$`)
	thousands    = regexp.MustCompile(`^[1-9]\d{0,2}(?:[,.'’ \x{a0}\x{202f}]\d{3})+$`)
	oneOrMany    = regexp.MustCompile(`^\d+\.000$`)
	exponent     = regexp.MustCompile(`(?i)^(\d)(?:[.,](\d+))?e\+?(\d\d?)$`)
	notDigit     = regexp.MustCompile(`\D`)
)

// wholeNumber reads a count with any grouping of thousands. Since a count has no fraction, only
// the likes of "2.000" could mean two things, and they are refused.
func wholeNumber(cell string) (int64, bool) {
	if n, err := strconv.ParseInt(cell, 10, 64); err == nil {
		return n, n >= 0
	}
	if oneOrMany.MatchString(cell) {
		return 0, false
	}
	if parts := exponent.FindStringSubmatch(cell); parts != nil {
		// With fewer digits than the exponent asks for, the number has been rounded.
		power, _ := strconv.Atoi(parts[3])
		if len(parts[2]) < power || strings.Trim(parts[2][power:], "0") != "" {
			return 0, false
		}
		cell = parts[1] + parts[2][:power]
	}
	cell = zeroDecimals.ReplaceAllString(strings.TrimPrefix(width.Narrow.String(cell), "'"), "")
	if thousands.MatchString(cell) {
		cell = notDigit.ReplaceAllString(cell, "")
	}
	n, err := strconv.ParseInt(cell, 10, 64)
	return n, err == nil && n >= 0
}

func readPoints(cell string) (int64, *Problem) {
	points, ok := wholeNumber(cell)
	switch {
	case cell == "":
		return 0, &Problem{Cause: "score-missing"}
	case !ok || points > maxReportPoints:
		return 0, &Problem{Cause: "score-not-whole", A: quote(cell)}
	}
	return points, nil
}
