package scoreboard

import (
	"regexp"
	"slices"
	"strings"
)

// line is one line of a report as it was brought.
type line struct {
	number  int
	joined  bool   // with the next, into which a quoted cell goes on
	speaker string // in a chat log
	text    string
}

var (
	lineBreak = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	mailQuote = regexp.MustCompile(`^(>+ )*>+( |$)`)
	// oneCell is a whole row that a spreadsheet with another separator kept in a single cell.
	oneCell = regexp.MustCompile(`^"((?:[^"]|"")*[,;] ?\d+)"[,;\t]*$`)
	// openCell ends inside a quoted cell, which goes on in the next line.
	openCell  = regexp.MustCompile(`(^|[,;\t])"([^"]|"")*$`)
	closeCell = regexp.MustCompile(`^([^"]|"")*"($|[,;\t])`)
	timestamp = regexp.MustCompile(`^\s*("?)(?:\[[\d/.\-, T]*\d[:.]\d\d(?:[:.]\d\d)?(?:[ \x{202f}]?[A-Za-z.]{2,4})*\]|` +
		`(?:[\d/.-]{8,10} )?\d\d?:\d\d(?::\d\d)?(?: [AP]M)? )\s*`)
	fullRow = regexp.MustCompile(`[,;\t ]\d{9,10}\b`)
)

// splitLines numbers the lines of a text, and takes off what a mail or a spreadsheet put around them.
func splitLines(text string) []line {
	var lines []line
	texts := strings.Split(lineBreak.Replace(text), "\n")
	for i := 0; i < len(texts); i++ {
		l := line{number: i + 1, text: mailQuote.ReplaceAllString(strings.TrimPrefix(texts[i], "\ufeff"), "")}
		if strings.Contains(l.text, `"`) {
			if cell := oneCell.FindStringSubmatch(l.text); cell != nil {
				l.text = strings.ReplaceAll(cell[1], `""`, `"`)
			} else if i+1 < len(texts) && strings.Count(l.text, `"`)%2 == 1 && openCell.MatchString(l.text) && closeCell.MatchString(texts[i+1]) {
				i++
				l.text, l.joined = l.text+" "+texts[i], true
			}
		}
		lines = append(lines, l)
	}
	return lines
}

// bySpeaker sorts a chat log into what each speaker said. It gives nothing for another kind of text.
func bySpeaker(lines []line) [][]line {
	stamped := slices.ContainsFunc(lines, func(l line) bool { return timestamp.MatchString(l.text) })
	if !stamped && sharedPrefix(lines, 1) == "" {
		return nil
	}
	var speeches [][]line
	place, speaker := map[string]int{}, ""
	for _, l := range lines {
		// With timestamps on, a line without one continues the message above it.
		if stamp := timestamp.FindStringSubmatch(l.text); stamp != nil || !stamped {
			mark := ""
			if stamp != nil {
				l.text, mark = l.text[len(stamp[0]):], stamp[1]
			}
			if name, said, ok := strings.Cut(l.text+" ", ": "); ok {
				speaker, l.text = strings.TrimSuffix(strings.TrimSuffix(name, " shouts"), " whispers"), said
			} else if stamp != nil {
				speaker = ""
			}
			l.text = mark + l.text
		}
		if _, known := place[speaker]; !known {
			place[speaker], speeches = len(speeches), append(speeches, nil)
		}
		l.speaker = speaker
		speeches[place[speaker]] = append(speeches[place[speaker]], l)
	}
	for _, speech := range speeches {
		// An object's own name may hold a colon.
		rest := sharedPrefix(speech, 2)
		for i := range speech {
			speech[i].text = strings.TrimPrefix(speech[i].text, rest)
		}
	}
	return speeches
}

// sharedPrefix finds the "Object name: " that stands before every full row, if there are enough.
func sharedPrefix(lines []line, enough int) string {
	prefix, rows := "", 0
	for _, l := range lines {
		if !fullRow.MatchString(l.text) {
			continue
		}
		name, _, ok := strings.Cut(l.text, ": ")
		if !ok || strings.HasPrefix(name, `"`) || rows > 0 && name != prefix {
			return ""
		}
		prefix, rows = name, rows+1
	}
	if rows < enough {
		return ""
	}
	return prefix + ": "
}
