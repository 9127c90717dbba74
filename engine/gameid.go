package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// xgidInText and gnubgInText find an ID among the board and the analysis that are copied with it.
	xgidInText  = regexp.MustCompile(`(?i)\bxgid\s*[=:]\s*([-\w:]*)`)
	gnubgInText = regexp.MustCompile(`(?i)\b(?:position|gnubg)\s*id\s*[=:]\s*([\w+/]*)(?:(?:\s*match\s*id\s*[=:]\s*| *: *| +)([\w+/]+))?`)
	matchLabel  = regexp.MustCompile(`(?i)\bmatch\s*id\s*[=:]`)
)

// ParseGame reads a game in progress from a Position ID, from that and a Match ID with a colon or a
// space between them, or from an XGID. An ID with its label may stand among other text. A Position
// ID alone is a single game with the cube centred and First about to roll. An offer to resign is
// ignored, and a beaver is read as taken.
func (v Variant) ParseGame(text string) (Game, error) {
	id := strings.TrimSpace(decode([]byte(text)))
	for _, label := range []*regexp.Regexp{xgidInText, gnubgInText} {
		var ids []string
		for _, found := range label.FindAllStringSubmatch(id, -1) {
			ids = append(ids, strings.Join(found[1:], " "))
		}
		switch ids = slices.Compact(ids); {
		case len(ids) > 1:
			return Game{}, fmt.Errorf("this text has %d positions: give one of them, or export the match as Jellyfish .mat", len(ids))
		case len(ids) == 1 && label == xgidInText:
			return v.parseXGID(ids[0])
		case len(ids) == 1:
			id = ids[0]
		}
	}
	if id = matchLabel.ReplaceAllString(id, " "); strings.Count(id, ":") > 1 {
		return v.parseXGID(id)
	}
	id = strings.Join(strings.Fields(strings.ReplaceAll(id, ":", " ")), " ")
	positionID, matchID, hasMatch := strings.Cut(id, " ")
	p, err := v.ParsePosition(positionID)
	switch {
	case err != nil:
		return Game{}, err
	case hasMatch:
		return parseMatchID(p, matchID)
	}
	return Match{}.Resume(p, First, Cube{1, Nobody})
}
