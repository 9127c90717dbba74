package scoreboard

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
)

// Score is one player's line in a list or a report.
type Score struct {
	Name   string
	Points int64
	Last   time.Time // when the player last scored; zero if that is not known
}

// String gives the line that the disc shows, such as "Ada Moss - 6".
func (s Score) String() string { return fmt.Sprintf("%s - %d", s.Name, s.Points) }

const maxTypedPoints = 1_000_000

// typedScore takes the shortest name that leaves a separator and a number, so "Ada, 1,000" is a
// thousand points and "Moss, Ada, 3" keeps its comma. A dash separates only between spaces.
var typedScore = regexp.MustCompile(`(?is)^(.*?)(?:\s*[,;:=，、；]\s*|\s+[-–]\s+|[\s\x{3000}]+|^)` +
	`([-+]?(?:\d{1,3}(?:,\d{3})+|[\d０-９][\d０-９.]*))(?:\s*(?:points?|pts?))?[\s,;.]*$`)

// splitNumber is the end of a name that is more likely the start of its points: "Ada, 2" of "Ada, 2,5".
var splitNumber = regexp.MustCompile(`[,;]\s*[-+]?\d+$`)

// ParseScore reads a name and 1 to 1,000,000 points as a person types them: "Ada Moss, 3",
// "ada.moss;3" or "Ada Moss 3". The error names the cause in words for that person.
func ParseScore(answer string) (Score, error) {
	answer = strings.TrimSpace(answer)
	if answer == "" {
		return Score{}, errors.New("the answer is empty")
	}
	parts := typedScore.FindStringSubmatch(answer)
	if parts == nil {
		return Score{}, errors.New("there is no number of points after the name")
	}
	name, err := CleanName(strings.Trim(parts[1], `",; `))
	if err != nil {
		return Score{}, err
	}
	points, ok := wholeNumber(strings.TrimSuffix(parts[2], "."))
	if !ok || points < 1 || points > maxTypedPoints || splitNumber.MatchString(name) {
		return Score{}, errors.New("the points must be one whole number from 1 to 1,000,000")
	}
	return Score{Name: name, Points: points}, nil
}
