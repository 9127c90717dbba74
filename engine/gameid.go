package engine

import (
	"regexp"
	"strings"
)

var (
	xgidLabel = regexp.MustCompile(`(?i)^xgid\s*[=:]\s*`)
	// gnubgLabel is what GNU Backgammon prints before its IDs, and so what is copied with them.
	gnubgLabel = regexp.MustCompile(`(?i)\b(position|match|gnubg)\s*id\s*[=:]`)
	// gnubgBoard is its text board, which the two IDs head.
	gnubgBoard = regexp.MustCompile(`(?s)^\s*GNU Backgammon\s+(Position ID:\s*\S+(?:\s+Match ID\s*:\s*\S+)?).*`)
)

// ParseGame reads a game in progress from a Position ID, from that and a Match ID with a colon or a
// space between them, or from an XGID. A Position ID alone is a single game with the cube centred
// and First about to roll. An offer to resign is ignored, and a beaver is read as taken.
func (v Variant) ParseGame(id string) (Game, error) {
	id = gnubgBoard.ReplaceAllString(id, "$1")
	id = strings.TrimSpace(gnubgLabel.ReplaceAllString(id, " "))
	if xgidLabel.MatchString(id) || strings.Count(id, ":") > 1 {
		return v.parseXGID(xgidLabel.ReplaceAllString(id, ""))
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
