package board

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/domain/tournament"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

func TestOfTwoBoardsThatBeginAMatchAtOnceTheSecondHasAFriendly(t *testing.T) {
	v := newVenue(t)
	cup := &tournament.Tournament{Format: tournament.Knockout, Started: true, Entrants: make([]tournament.Entrant, 2)}
	must(t, v.tournaments.Create(t.Context(), v.id, cup))
	boards := []*board{v.rez(), v.rez()}
	for i, b := range boards {
		seen := *cup
		must(t, b.Table.SitFixture([2]table.Player{{ID: ada}, {ID: bo}}, table.Terms{Length: 3}, table.Fixture{Tournament: cup.ID}))
		stored, err := json.Marshal(b.state)
		b.call.State = stored
		b.draft.Also(func(tx *store.Tx) error {
			return tx.AddObject(store.Object{ID: fmt.Sprint(i), VenueID: v.id, Kind: records.Board, ChangedAt: time.Now().Unix(), State: stored})
		})
		b.draft.TakePage(fmt.Sprint(i))
		must(t, errors.Join(err, b.claim(&seen, [2]int{0, 1})))
	}
	for i, b := range boards {
		must(t, v.db.Write(t.Context(), b.draft.Commit()))
		state, err := readState(b.call.State)
		must(t, err)
		current, err := v.tournaments.Current(t.Context(), v.id)
		must(t, err)
		counts, told := state.Table.Fixture.Counts(), bytes.Contains(b.call.Reply.Bytes(), []byte("friendly"))
		if held := current[0].Sittings[0].MatchID == state.Table.MatchID; counts != (i == 0) || held != counts || told == counts {
			t.Errorf("board %d: counts %v, holds the match %v, was told of a friendly %v", i, counts, held, told)
		}
	}
}
