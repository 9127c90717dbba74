package scoreboard

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// columns says where a header puts each value. One that it lacks is at -1.
type columns struct{ name, surname, points, time, width int }

var (
	notLetters    = regexp.MustCompile(`\([^)]*\)|[^\pL]+`)
	nameHeading   = regexp.MustCompile(`^(players?|avatar|resident|user|full|legacy|display|winner|first)?(names?)?$`)
	pointsHeading = regexp.MustCompile(`^(player|total|best|high|top)?(scores?|points?|pts)?(total)?$`)
	timeHeading   = regexp.MustCompile(`(?i)unix|epoch|time\b|time_|stamp|date|when|^last.?(score|win|won|play|seen|game|$)`)
	daysHeading   = regexp.MustCompile(`(?i)days|ago`)
)

// readHeader reports whether the cells head a name and a score, and fails if they head two of either.
func readHeader(cells []string) (columns, bool, *Problem) {
	var names, points, times []int
	surname := -1
	for i, cell := range cells {
		word := notLetters.ReplaceAllString(strings.ToLower(cell), "")
		switch {
		case word == "" || daysHeading.MatchString(cell):
		case word == "lastname" || word == "surname":
			surname = i
		case nameHeading.MatchString(word):
			names = append(names, i)
		case pointsHeading.MatchString(word):
			points = append(points, i)
		case strings.Contains(word, "unix"):
			times = slices.Insert(times, 0, i)
		case timeHeading.MatchString(cell):
			times = append(times, i)
		}
	}
	if len(names) == 0 || len(points) == 0 {
		return columns{}, false, nil
	}
	header := columns{name: names[0], surname: surname, points: points[0], time: append(times, -1)[0], width: len(cells)}
	for _, rivals := range [][]int{names, points} {
		if len(rivals) > 1 {
			return header, true, &Problem{Cause: "rival-columns", A: quote(cells[rivals[0]]), B: quote(cells[rivals[1]])}
		}
	}
	return header, true, nil
}

func (c columns) read(cells []string) reading {
	cell := func(i int) string {
		if i < 0 || i >= len(cells) {
			return ""
		}
		return cells[i]
	}
	r := readScore(cell(c.name)+" "+cell(c.surname), cell(c.points), fromSerial(cell(c.time)))
	switch {
	case len(cells) <= c.width, r.problem == nil && c.areNotes(cells[c.width:]):
	case c.name == 0 && c.points == 1:
		r = readBare(cells) // a comma in a name that nobody quoted
	default:
		r = reading{problem: &Problem{Cause: "too-many-cells"}}
	}
	r.vacant = cell(c.name)+cell(c.surname)+cell(c.points) == ""
	return r
}

// areNotes reports whether cells beyond the header can be neither a time, nor the rest of a name or a number.
func (c columns) areNotes(cells []string) bool {
	return max(c.name, c.surname) < c.width-1 && !slices.ContainsFunc(cells, func(cell string) bool {
		return numeric.MatchString(cell) || c.time < 0 && strings.ContainsAny(cell, "0123456789")
	})
}

var (
	numeric = regexp.MustCompile(`^'?[-+]?[\d０-９][\d０-９.,'’ \x{a0}\x{202f}]*([eE]\+\d+)?$`)
	daysAgo = regexp.MustCompile(`(?i)^(-?\d{1,2},?\d{0,3}([.,]\d+)?( ?days?( ago)?)?|today|yesterday)$`)
)

// readBare reads a row in Bright's order: name, score, and perhaps a time and the days since.
// A name with a comma takes up two cells.
func readBare(cells []string) reading {
	for len(cells) > 2 && cells[0] == "" && !numeric.MatchString(cells[1]) {
		cells = cells[1:] // a sheet with a margin
	}
	if len(cells) < 2 {
		return reading{problem: &Problem{Cause: "score-missing"}}
	}
	at := 1 + slices.IndexFunc(cells[1:], numeric.MatchString)
	if at == 0 || slices.Contains(cells[1:at], "") || isUnixTime(cells[at]) {
		at = 1
	}
	rest := append(slices.Clone(cells[at+1:]), "", "")
	switch {
	case at > 1 && numeric.MatchString(cells[0]):
		return reading{problem: &Problem{Cause: "number-first"}}
	case len(rest[0]) == 3 && thousands.MatchString(cells[at]+","+rest[0]):
		return reading{problem: &Problem{Cause: "score-split", A: cells[at] + rest[0]}}
	case len(cells) > at+3 && (!isUnixTime(rest[0]) || slices.ContainsFunc(rest[2:], isUnixTime)),
		rest[1] != "" && !daysAgo.MatchString(rest[1]):
		return reading{problem: &Problem{Cause: "other-order"}}
	}
	return readScore(strings.Join(cells[:at], ", "), cells[at], rest[0])
}

// reading is what some cells say.
type reading struct {
	score   Score
	when    when
	problem *Problem // why they are not a score
	vacant  bool     // the cells for a name and a score are both empty
}

func readScore(name, points, last string) (r reading) {
	if r.score.Name, r.problem = readName(name); r.problem != nil {
		return r
	}
	if r.score.Points, r.problem = readPoints(points); r.problem != nil {
		return r
	}
	r.when, r.problem = readTime(last)
	r.score.Last, r.score.Span = r.when.first(), r.when.span
	return r
}

func readName(cell string) (string, *Problem) {
	if formula.MatchString(cell) {
		cell = strings.TrimPrefix(cell, "'")
	}
	name, err := CleanName(cell)
	switch {
	case strings.ContainsRune(cell, utf8.RuneError):
		return "", &Problem{Cause: "name-garbled"}
	case name == "#NAME?" || name == "#VALUE!" || name == "#ERROR!":
		return "", &Problem{Cause: "name-calculated"}
	case errors.Is(err, ErrNoName):
		return "", &Problem{Cause: "name-missing"}
	case err != nil:
		return "", &Problem{Cause: "name-too-long", A: strconv.Itoa(MaxNameLength)}
	}
	return name, nil
}
