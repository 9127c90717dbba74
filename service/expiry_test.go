package service_test

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/servicetest"
)

func TestAVanishedBoardLosesItsGameButNotItsSettings(t *testing.T) {
	const board, ada = "b0a4d000-0000-4000-8000-000000000001", "ada00000-0000-4000-8000-000000000002"
	now := time.Unix(1.8e9, 0)
	config, options := service.Config{Data: t.TempDir()}, servicetest.Options{Now: func() time.Time { return now }}
	s, err := servicetest.Open(t.Context(), config, options)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { s.Close() }()
	key, _ := s.NewKey(t.Context(), "Pier")
	send := func(connection, number int, line string) string {
		request := httptest.NewRequest("POST", "/v1/board", strings.NewReader(fmt.Sprintf("glowgammon|1|%s|%d|%d|0|0\n%s", key, connection, number, line)))
		request.Header.Set("X-SecondLife-Object-Key", board)
		request.Header.Set("X-SecondLife-Owner-Key", ada)
		response := httptest.NewRecorder()
		s.Handler().ServeHTTP(response, request)
		return response.Body.String()
	}
	after := func(d time.Duration) (playing bool, size, bytes int) {
		now = now.Add(d)
		if err := s.Tick(t.Context()); err != nil {
			t.Fatal(err)
		}
		var record store.Object
		err := s.DB.Read(t.Context(), func(tx *store.Tx) (err error) {
			record, err = tx.ObjectByKey(board)
			return err
		})
		state, unread := tables.ReadState(record.State)
		if err = errors.Join(err, unread); err != nil {
			t.Fatal(err)
		}
		return state.Table.Occupied(), state.Settings.Dress.Size, len(record.State) + len(record.Reply)
	}
	send(1, 1, "answer|"+ada+"|Ada|Ada|0|SIZE/|20 (3.40m)\nanswer|"+ada+"|Ada|Ada|0|start/|Play Bot")

	if playing, _, _ := after(23 * time.Hour); !playing {
		t.Fatal("no game after 23 hours")
	}
	s.Close()
	now = now.Add(48 * time.Hour)
	if s, err = servicetest.Open(t.Context(), config, options); err != nil {
		t.Fatal(err)
	}
	if playing, _, _ := after(time.Minute); !playing {
		t.Fatal("the service's own absence ended the game")
	}
	if playing, size, _ := after(7 * time.Hour); playing || size != 20 {
		t.Errorf("once the board could have called: playing %v, size %d", playing, size)
	}
	if _, size, bytes := after(31 * 24 * time.Hour); size != 20 || bytes > 500 {
		t.Errorf("after a month: size %d, in %d bytes", size, bytes)
	}
	if reply := send(1, 2, "wake|0"); !strings.HasPrefix(reply, "connect|3") || !strings.Contains(send(3, 1, "wake|0"), "prim|surface") {
		t.Errorf("on its return the board is told %q, and not drawn anew", reply)
	}
}
