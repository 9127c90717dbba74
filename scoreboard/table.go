package scoreboard

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// row is a line that is not blank, read as a score.
type row struct {
	line
	cells  []string
	score  Score
	err    error // why it is not a score
	headed bool  // a header above gave the columns
	apart  bool  // a blank line comes before it
}

// table is the scores in some lines, and the lines that should have been scores and are not.
type table struct{ scores, unclear []row }

var (
	// furniture is never a score: comments, rules, a mail's headers and a dated title.
	furniture = regexp.MustCompile(`(?i)^[\s"]*(#\s|sep=|\x60{3}|[-=_*+|:,;\s]+$|` +
		`(from|to|cc|subject|date|sent|reply-to|received|message-id|content-[a-z-]+|mime-version|object-name|region|local-position):|` +
		`.*\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d\d?(st|nd|rd|th)?, 20\d\d\b[^,;\t]*[\s,;]*$)`)
	courtesy = regexp.MustCompile(`(?i)^(hi|hello|dear|hey|thanks|thank you|cheers|bye|regards|(best|kind) (regards|wishes)|sent from|end)\b|` +
		`\b(report|scores|scoreboard|league|season|backgammon|exported|generated|players)\b`)
	sentence = regexp.MustCompile(`[.:!?]$|: |^--`)
	figure   = regexp.MustCompile(`[,;\t|]\s*-?\d|\s-?\d+\s*$`)
	year     = regexp.MustCompile(`^20[0-4]\d$`)
	sumRow   = regexp.MustCompile(`(?i)^(grand )?(totals?|sum):?$`)
)

func readTable(lines []line) table {
	rows, faults := readRows(lines)
	found := table{unclear: faults}
	isScore := func(r row) bool { return r.err == nil }
	first, last := slices.IndexFunc(rows, isScore), len(rows)-1
	for last >= 0 && !isScore(rows[last]) {
		last--
	}
	timed := slices.ContainsFunc(rows, func(r row) bool { return isScore(r) && !r.score.Last.IsZero() })
	var sum int64
	aside := false // no score stands above in this paragraph
	for i, r := range rows {
		aside = (aside || r.apart) && !isScore(r)
		beside := i == first-1 && !rows[first].apart || i == last+1 && !r.apart
		switch {
		case i >= last && i > 0 && isSum(r, sum):
		case isScore(r) && i == 0 && i < last && !r.headed && year.MatchString(r.cells[len(r.cells)-1]) && (timed || rows[1].apart):
			if !courtesy.MatchString(r.score.Name) {
				r.err = errors.New("this could be a title or a score; delete it, or put a header above it")
				found.unclear = append(found.unclear, r)
			}
		case isScore(r):
			found.scores, sum = append(found.scores, r), sum+r.score.Points
		case aside && isRemark(r):
			// Such as what stands between the parts of a mailed report.
		case mistaken(r, first < i && i < last, beside, i > last):
			found.unclear = append(found.unclear, r)
		}
	}
	return found
}

func isSum(r row, sum int64) bool {
	return slices.ContainsFunc(r.cells, sumRow.MatchString) && (r.err != nil || r.score.Points == sum)
}

func isRemark(r row) bool {
	return sentence.MatchString(r.text) && !figure.MatchString(r.text) && len(strings.Fields(r.text)) > 3
}

// mistaken tells a score that went wrong from a title, a greeting or an object's small talk, by
// its looks and by where it stands: among the scores, right beside them, or below them.
func mistaken(r row, among, beside, below bool) bool {
	text := strings.Join(r.cells, " ")
	figures := len(r.cells) > 1 && slices.ContainsFunc(r.cells[1:], numeric.MatchString)
	prose := sentence.MatchString(text) || courtesy.MatchString(text) || len(strings.Fields(r.cells[0])) > 3
	switch {
	case len(r.cells) > 2 && slices.ContainsFunc(r.cells, isUnixTime):
		return true
	case r.speaker != "":
		return !prose && len(r.cells) > 1 && (figures || among || beside) || fullRow.MatchString(r.text)
	case among, figures && (r.headed || !prose), fullRow.MatchString(r.text) && !prose:
		return true
	case prose:
		return false
	case r.headed && (!below || len(r.cells) > 1):
		return true
	}
	// Above the scores, a lone cell is a title, and three or more are a header in other words.
	return beside && (below || len(r.cells) == 2 || spacedRow.MatchString(text) && !strings.Contains(text, " 20"))
}

// readRows reads each line under the latest header. The faults are the headers' own.
func readRows(lines []line) (rows, faults []row) {
	separator := separatorOf(lines)
	read, headed, apart := readBare, false, false
	for _, l := range lines {
		r := row{line: l, cells: cells(l.text, separator), headed: headed, apart: apart}
		if apart = len(r.cells) == 0; apart {
			continue
		}
		r.score, r.err = read(r.cells)
		if r.err == nil && !r.score.Last.IsZero() {
			rows = append(rows, r)
			continue
		}
		header, isHeader, err := readHeader(r.cells)
		switch {
		case err != nil:
			faults = append(faults, row{line: l, err: err})
			fallthrough
		case isHeader:
			if !headed {
				// What stands above the first header is a title, unless it is a report itself.
				rows = slices.DeleteFunc(rows, func(r row) bool { return r.score.Last.IsZero() })
			}
			read, headed = header.read, true
		case furniture.MatchString(l.text):
			apart = true
		default:
			if r.err != nil && len(r.cells) == 1 && strings.ContainsAny(l.text, ",;\t") && strings.ContainsFunc(l.text, unicode.IsDigit) {
				r.err = errors.New("its separator is not that of the other lines")
			}
			rows = append(rows, r)
		}
	}
	return rows, faults
}

// separatorOf picks the separator that most often stands before a number or in a header. The
// comma comes last, since it is also found inside names and numbers.
func separatorOf(lines []line) rune {
	const sample = 2000
	best, most := rune(spaces), 0
	for _, separator := range "\t;|," {
		count := 0
		for _, l := range lines[:min(len(lines), sample)] {
			if !strings.ContainsRune(l.text, separator) || furniture.MatchString(l.text) && !fullRow.MatchString(l.text) {
				continue
			}
			split := cells(l.text, separator)
			if _, isHeader, _ := readHeader(split); isHeader {
				return separator
			}
			if len(split) > 1 && slices.ContainsFunc(split, numeric.MatchString) {
				count++
			}
		}
		if count > most {
			best, most = separator, count
		}
	}
	if best == spaces && slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, ",") }) &&
		(len(lines) > sample || !slices.ContainsFunc(lines, func(l line) bool { return spacedRow.MatchString(strings.TrimSpace(l.text)) })) {
		return ','
	}
	return best
}
