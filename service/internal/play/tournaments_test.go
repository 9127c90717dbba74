package play

import (
	"bytes"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/table"
	"github.com/glowgammon/glowgammon/service/internal/tournament"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// oneTournament is a Director that keeps it in memory.
type oneTournament struct {
	Director
	stored tournament.Tournament
}

func (d *oneTournament) Change(_ *store.Tx, _ string, change func(*tournament.Tournament) error) error {
	return change(&d.stored)
}

func TestOfTwoBoardsThatBeginAMatchAtOnceTheSecondHasAFriendly(t *testing.T) {
	cup := tournament.Tournament{ID: "cup", Format: tournament.Knockout, Started: true, Entrants: make([]tournament.Entrant, 2)}
	director := &oneTournament{stored: cup}
	tables := &Tables{Chance: rand.NewChaCha8([32]byte{}), Director: director, Now: time.Now}
	var calls [2]object.Call
	var commits [2]func(*store.Tx) error
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for i := range calls {
		s, err := tables.open(&object.Record{VenueID: 1, ObjectKey: "board"}, "")
		check(err)
		calls[i].Reply = &wire.Reply{}
		seen := cup
		check(s.Table.SitFixture([2]table.Player{{ID: "a"}, {ID: "b"}}, table.Terms{Length: 3}, table.Fixture{Tournament: cup.ID}))
		check(desk{board: board{sitting: s, call: &calls[i]}}.Claim(&seen, [2]int{0, 1}))
		commits[i], err = s.close(&calls[i].State)
		check(err)
	}
	for i, commit := range commits {
		check(commit(nil))
		state, err := ReadState(calls[i].State)
		check(err)
		counts, told := state.Table.Fixture.Counts(), bytes.Contains(calls[i].Reply.Bytes(), []byte("friendly"))
		if held := director.stored.Sittings[0].MatchID == state.Table.MatchID; counts != (i == 0) || held != counts || told == counts {
			t.Errorf("board %d: counts %v, holds the match %v, was told of a friendly %v", i, counts, held, told)
		}
	}
}
