package scoreboard

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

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

func readPoints(cell string) (int64, error) {
	points, ok := wholeNumber(cell)
	switch {
	case cell == "":
		return 0, errors.New("the score is missing")
	case !ok || points > maxReportPoints:
		return 0, fmt.Errorf("the score %q is not a plain whole number from 0 to 999999999", cell)
	}
	return points, nil
}

// The unix times that a last score can have: from 1973, which has nine digits, to 2100.
const earliestTime, latestTime = 100_000_000, 4_102_444_800

func isUnixTime(cell string) bool {
	n, ok := wholeNumber(cell)
	return ok && n >= earliestTime
}

// fromSerial gives the unix time of a spreadsheet's count of days. Only a header can vouch that a
// number so small is a date. Other cells stay as they are.
func fromSerial(cell string) string {
	const unixEpoch, year2000, year2100 = 25569, 36526, 73051
	days, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err == nil && days >= year2000 && days <= year2100 {
		return strconv.FormatFloat((days-unixEpoch)*24*60*60, 'f', 0, 64)
	}
	return cell
}

// readTime reads a unix time, or the date that a spreadsheet made of one, as UTC.
func readTime(cell string) (time.Time, error) {
	n, ok := wholeNumber(cell)
	switch {
	case cell == "" || cell == "-" || ok && n == 0:
		return time.Time{}, nil
	case ok && n >= earliestTime && n <= latestTime:
		return time.Unix(n, 0).UTC(), nil
	case ok && n/1000 >= 10*earliestTime && n/1000 <= latestTime:
		return time.Unix(n/1000, 0).UTC(), nil
	case exponent.MatchString(cell):
		return time.Time{}, fmt.Errorf("a spreadsheet rounded the time to %q; format that column as a plain number, or delete it", cell)
	}
	return readDate(cell)
}

var (
	dateLayouts = []string{
		"2006-1-2", "2006/1/2", "1/2/2006", "2/1/2006", "2.1.2006", "1/2/06", "2/1/06",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006", "January 2, 2006",
	}
	clockLayouts = []string{"", " 15:04", " 15:04:05", " 3:04 PM", " 3:04:05 PM", " 15:04:05 UTC", " 15:04:05Z07:00", "T15:04:05", "T15:04:05Z07:00"}
)

func readDate(cell string) (time.Time, error) {
	var found time.Time
	for _, date := range dateLayouts {
		for _, clock := range clockLayouts {
			when, err := time.Parse(date+clock, cell)
			if err != nil || when.Unix() < earliestTime || when.Unix() > latestTime {
				continue
			}
			if !found.IsZero() && !found.Equal(when) {
				return time.Time{}, fmt.Errorf("the date %q could have the day or the month first; write it as year-month-day", cell)
			}
			found = when.UTC().Truncate(time.Second)
		}
	}
	if found.IsZero() {
		return found, fmt.Errorf("the time %q is neither a unix time nor a date such as 2026-03-14", cell)
	}
	return found, nil
}
