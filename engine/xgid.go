package engine

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// XGID is the game as eXtreme Gammon writes it, with First at the bottom.
func (g Game) XGID() string {
	board := []byte(strings.Repeat("-", Bar+1))
	bottom, top := g.SeenBy(First).Sides()
	for point := 1; point <= Bar; point++ {
		if n := bottom[point]; n > 0 {
			board[point] = 'A' + n - 1
		}
		if n := top[point]; n > 0 {
			board[g.position.variant.Facing(point)%Bar] = 'a' + n - 1
		}
	}
	dice := fmt.Sprintf("%d%d", g.dice.high(), g.dice.low())
	if g.phase == Doubled {
		dice = "D"
	}
	rules := bit(g.match.Crawford || g.match.Jacoby) + 2*bit(g.match.Beavers)
	signs := map[Seat]int{First: 1, Second: -1}
	return fmt.Sprintf("XGID=%s:%d:%d:%d:%s:%d:%d:%d:%d:%d", board, g.cube.log(), signs[g.cube.Owner], signs[g.onRoll],
		dice, g.match.Score[First], g.match.Score[Second], rules, g.match.Length, Cube{Value: MaxCube}.log())
}

var xgidForm = regexp.MustCompile(
	`^([-a-o][-a-oA-O]{24}[-A-O]):(\d):(0|-?1):(-?1):(00|[1-6]{2}|[DBR]):(\d{1,5}):(\d{1,5}):([0-3]):(\d{1,5})(?::\d+)?$`)

func (v Variant) parseXGID(id string) (Game, error) {
	parts := xgidForm.FindStringSubmatch(id)
	if parts == nil {
		return Game{}, fmt.Errorf("%.80q is not an XGID such as XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", id)
	}
	var bottom, top [26]uint8
	for point, letter := range []byte(parts[1]) {
		switch {
		case letter == '-':
		case letter < 'a':
			bottom[point] = letter - 'A' + 1
		case point == 0:
			top[Bar] = letter - 'a' + 1
		default:
			top[v.Facing(point)] = letter - 'a' + 1
		}
	}
	p, err := v.Position(bottom, top)
	if err != nil {
		return Game{}, err
	}
	seats := map[string]int{"1": int(First), "-1": int(Second), "0": centredCube}
	f := matchFields{
		cubeLog: number(parts[2]), owner: seats[parts[3]], onRoll: seats[parts[4]],
		dice:  [2]int{number(parts[5]) / 10, number(parts[5]) % 10},
		score: [2]int{number(parts[6]), number(parts[7])}, length: number(parts[9]),
	}
	// One field holds the Crawford game in a match, and otherwise the Jacoby rule and beavers.
	rules := number(parts[8])
	f.crawford, f.noJacoby, f.beavers = rules, 1-rules%2, rules >= 2
	switch parts[5] {
	case "D":
		f.doubled = 1
	case "B", "R":
		if f.length > 0 {
			return Game{}, errors.New("this XGID has a beaver or a raccoon, which a match does not allow")
		}
		f.beavers = true
		if taker := int(Seat(f.onRoll).Other()); f.owner != taker { // the cube is given as it was before the double
			f.owner, f.cubeLog = taker, f.cubeLog+2+bit(parts[5] == "R")
		}
	}
	if Seat(f.onRoll) == Second {
		p = p.Flip()
	}
	return f.game(p)
}

// number reads digits that a pattern has matched. Anything else is 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
