package tablepages_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/service/internal/web/webtest"
)

// playATurnAndQuit gives the variant that the socket names, and the path of the game's page.
func playATurnAndQuit(t *testing.T, s *webtest.Site, b webtest.Browser, table string) (variant, review string) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, s.URL+table+"/socket", &websocket.DialOptions{HTTPClient: b.Client})
	s.Must(err)
	defer socket.CloseNow()
	var shown struct {
		Game, Variant, Review string
		May                   []string
		Steps                 [][2]int
	}
	// await reads up to a message of this type, and keeps the last table on the way.
	await := func(want string) {
		for got := ""; got != want; {
			var message struct{ Type, Reason string }
			_, raw, err := socket.Read(ctx)
			s.Must(err)
			s.Must(json.Unmarshal(raw, &message))
			switch got = message.Type; got {
			case "refused":
				t.Fatal(message.Reason)
			case "table":
				shown.May, shown.Steps = nil, nil
				s.Must(json.Unmarshal(raw, &shown))
			}
		}
	}
	await("table")
	for played := false; shown.Review == ""; await("ok") {
		command := "roll " + shown.Game
		switch {
		case played:
			command = "quit " + shown.Game
		case len(shown.Steps) > 0:
			command = fmt.Sprint("step ", shown.Game, " ", shown.Steps[0][0], " ", shown.Steps[0][1])
		case slices.Contains(shown.May, "done"):
			command, played = "done "+shown.Game, true
		}
		variant = shown.Variant
		s.Must(socket.Write(ctx, websocket.MessageText, []byte(command)))
	}
	return variant, shown.Review
}

func TestEveryVariantIsPlayedReviewedAndDownloaded(t *testing.T) {
	t.Parallel()
	s := webtest.Open(t)
	for _, variant := range engine.Variants() {
		guest := s.Stranger()
		form := guest.Get(200, s.VenuePage()).Form("/tables").With("variant", variant.String(), "level", "random")
		named, review := playATurnAndQuit(t, s, guest, guest.Send(200, form).Path)
		if named != variant.String() {
			t.Errorf("%s is played as %s", variant, named)
		}
		guest.Get(200, review+"/review.json")
		s.Work()
		guest.Get(200, review+"/review.json").Want(`"verdicts":[{"plays"`)
		match, err := engine.ParseMat([]byte(guest.Get(200, review+"/match.mat").HTML))
		s.Must(err)
		if game := match.Games[0]; game.Start.Position() != variant.Start() || len(game.Actions) < 2 {
			t.Errorf("%s is read back as %+v", variant, game)
		}
	}
}
