package engine

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math/bits"
)

// matchFields are the numbers in a GNU Backgammon Match ID.
type matchFields struct {
	cubeLog, owner, onRoll, crawford, state, deciding, doubled, resigned int
	dice, score                                                          [2]int
	length, noJacoby                                                     int
	// beavers has no bit in a Match ID.
	beavers bool
}

const (
	matchIDBytes = 9
	centredCube  = 3

	statePlaying = 1
	stateOver    = 2 // plus the ending's number in gnuEndings
)

var gnuEndings = [...]int{BorneOff: 0, Resigned: 1, Dropped: 2}

// eachBit visits the ID's bits in order, each with its field and its place there.
func (f *matchFields) eachBit(visit func(at int, field *int, place int)) {
	at := 0
	for _, part := range []struct {
		field *int
		width int
	}{
		{&f.cubeLog, 4}, {&f.owner, 2}, {&f.onRoll, 1}, {&f.crawford, 1}, {&f.state, 3}, {&f.deciding, 1},
		{&f.doubled, 1}, {&f.resigned, 2}, {&f.dice[0], 3}, {&f.dice[1], 3},
		{&f.length, 15}, {&f.score[First], 15}, {&f.score[Second], 15}, {&f.noJacoby, 1},
	} {
		for place := range part.width {
			visit(at, part.field, place)
			at++
		}
	}
}

// MatchID is the game's GNU Backgammon Match ID, with First as player 0. It cannot say whether
// beavers are allowed.
func (g Game) MatchID() string {
	f := matchFields{
		cubeLog: g.cube.log(), owner: int(g.cube.Owner) & centredCube,
		onRoll: int(g.onRoll), deciding: int(g.onRoll), state: statePlaying,
		dice: [2]int{g.dice.high(), g.dice.low()}, length: g.match.Length, score: g.MatchAfter().Score,
		crawford: bit(g.match.Crawford), noJacoby: bit(!g.match.Jacoby),
	}
	switch g.phase {
	case Opening:
		f.state = 0
	case Doubled:
		f.doubled, f.deciding = 1, int(g.onRoll.Other())
	case Over:
		f.state = stateOver + gnuEndings[g.result.Ending]
	}
	var packed [matchIDBytes]byte
	f.eachBit(func(at int, field *int, place int) { packed[at/8] |= byte(*field>>place&1) << (at % 8) })
	return base64.RawStdEncoding.EncodeToString(packed[:])
}

func (c Cube) log() int { return bits.TrailingZeros(uint(c.Value)) }

func parseMatchID(p Position, id string) (Game, error) {
	packed, err := base64.RawStdEncoding.DecodeString(id)
	if err != nil || len(packed) != matchIDBytes {
		return Game{}, fmt.Errorf("%.40q is not a Match ID, which has 12 characters, such as cAkAAAAAAAAE", id)
	}
	var f matchFields
	f.eachBit(func(at int, field *int, place int) { *field |= int(packed[at/8]>>(at%8)&1) << place })
	// A double that waits while the cube is already the opponent's is a beaver or a raccoon. It is read as taken.
	if f.doubled == 1 && f.length == 0 && f.owner == 1-f.onRoll {
		f.beavers, f.cubeLog, f.doubled = true, f.cubeLog+1, 0
	}
	return f.game(p)
}

// game is the game that the fields describe, at a position seen by the player on roll.
func (f *matchFields) game(p Position) (Game, error) {
	m := Match{Length: f.length, Score: f.score, Crawford: f.crawford == 1}
	if f.length == 0 {
		m = Match{Score: f.score, Jacoby: f.noJacoby == 0, Beavers: f.beavers}
	}
	cube := Cube{1 << f.cubeLog, Seat(f.owner)}
	if f.owner == centredCube {
		cube.Owner = Nobody
	}
	if f.state >= stateOver {
		return Game{}, errFinished
	}
	g, err := m.Resume(p, Seat(f.onRoll), cube)
	switch rolled := f.dice != [2]int{}; {
	case err != nil:
		return g, err
	case rolled && f.doubled == 1:
		return g, errors.New("a double cannot wait for its answer after the roll")
	case rolled:
		return g.Roll(f.dice)
	case f.doubled == 1:
		return g.Double()
	}
	return g, nil
}
