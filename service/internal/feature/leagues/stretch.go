package leagues

import "github.com/glowgammon/glowgammon/service/internal/domain/text"

// StretchLines is how many players the disc shows at once.
const StretchLines = 10

// List is one of a scoreboard's two orders.
type List int

// The lists, in the order that the disc shows them.
const (
	NewPlayers List = iota // latest winner first
	TopScorers             // highest first; on a tie, who got there first
)

// Name names the list inside a sentence.
func (l List) Name() text.Message {
	if l == NewPlayers {
		return text.New("league.new-players")
	}
	return text.New("league.top-scorers")
}

// Stretch is some consecutive lines of one list.
type Stretch struct {
	List         List
	First, Lines int // First counts from 0
}

// divide cuts lists of these lengths into the stretches that the disc turns through.
// An empty list still has one, for its heading.
func divide(newPlayers, topScorers int) []Stretch {
	var stretches []Stretch
	for list, length := range []int{NewPlayers: newPlayers, TopScorers: topScorers} {
		for first := 0; first == 0 || first < length; first += StretchLines {
			stretches = append(stretches, Stretch{List(list), first, max(0, min(StretchLines, length-first))})
		}
	}
	return stretches
}
