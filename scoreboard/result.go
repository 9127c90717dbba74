// Package scoreboard reads and writes what a backgammon scoreboard exchanges with the world:
// result messages, players' names, scores and reports. It keeps no state.
package scoreboard

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/google/uuid"
)

// Channel is the chat channel on which a board says its result.
const Channel = -248163264

// MaxGamePoints is the most that one game can be worth: a backgammon with the cube on 64.
const MaxGamePoints = 192

// Result is the end of one game. A bot's or a web guest's key is the board's own.
type Result struct {
	Winner, Loser string // UUIDs in lower case
	Points        int
}

// String gives the message that a board says on Channel.
func (r Result) String() string {
	return fmt.Sprintf("BBG, %s, %s, %d", r.Winner, r.Loser, r.Points)
}

// ParseResult reads a result message. Spaces around its fields do not matter.
func ParseResult(message string) (Result, error) {
	fields := strings.Split(message, ",")
	if len(fields) != 4 || strings.TrimSpace(fields[0]) != "BBG" {
		return Result{}, errors.New("a result reads BBG, winner, loser, points")
	}
	winner, winnerOK := parseKey(fields[1])
	loser, loserOK := parseKey(fields[2])
	if !winnerOK || !loserOK || winner == loser {
		return Result{}, errors.New("a result names its winner and loser by two different UUIDs")
	}
	points, err := strconv.ParseUint(strings.TrimSpace(fields[3]), 10, 8)
	if err != nil || points < 1 || points > MaxGamePoints {
		return Result{}, fmt.Errorf("a result carries 1 to %d points", MaxGamePoints)
	}
	return Result{Winner: winner, Loser: loser, Points: int(points)}, nil
}

// parseKey takes only the spelling that the grid uses, and not the null key.
func parseKey(field string) (string, bool) {
	key := strings.ToLower(strings.TrimSpace(field))
	id, err := uuid.Parse(key)
	return key, err == nil && id != uuid.Nil && id.String() == key
}
