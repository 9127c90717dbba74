package leagues

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/glowgammon/glowgammon/scoreboard"
	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
)

const maxTypedPoints = 1_000_000

// typedScore takes the shortest name that leaves a separator and a number, so "Ada, 1,000" is a
// thousand points and "Moss, Ada, 3" keeps its comma. A dash separates only between spaces.
var typedScore = regexp.MustCompile(`(?is)^(.*?)(?:\s*[,;:=，、；]\s*|\s+[-–]\s+|[\s\x{3000}]+|^)` +
	`([-+]?(?:\d{1,3}(?:,\d{3})+|[\d０-９][\d０-９.]*))(?:\s*(?:points?|pts?))?[\s,;.]*$`)

var (
	typedPoints = regexp.MustCompile(`^\+?(\d+|[1-9]\d{0,2}(?:[,.]\d{3})+)(?:\.00?)?\.?$`)
	// oneOrMany is the likes of "2.000", which could be two or two thousand.
	oneOrMany = regexp.MustCompile(`^\d+\.000$`)
)

// splitNumber is the end of a name that is more likely the start of its points: "Ada, 2" of "Ada, 2,5".
var splitNumber = regexp.MustCompile(`[,;]\s*[-+]?\d+$`)

// ParseScore reads a name and 1 to 1,000,000 points as a person types them: "Ada Moss, 3",
// "ada.moss;3" or "Ada Moss 3".
func ParseScore(answer string) (scoreboard.Score, error) {
	answer = strings.TrimSpace(answer)
	if answer == "" {
		return scoreboard.Score{}, refusal.New("league.answer-empty")
	}
	parts := typedScore.FindStringSubmatch(answer)
	if parts == nil {
		return scoreboard.Score{}, refusal.New("league.no-points")
	}
	name, err := people.CleanName(strings.Trim(parts[1], `",; `))
	if err != nil {
		return scoreboard.Score{}, err
	}
	var points int64
	if whole := typedPoints.FindStringSubmatch(width.Narrow.String(parts[2])); whole != nil && !oneOrMany.MatchString(whole[1]) {
		points, _ = strconv.ParseInt(strings.NewReplacer(",", "", ".", "").Replace(whole[1]), 10, 64) // too many digits give the largest
	}
	if points < 1 || points > maxTypedPoints || splitNumber.MatchString(name) {
		return scoreboard.Score{}, refusal.New("league.points-range")
	}
	return scoreboard.Score{Name: name, Points: points}, nil
}
