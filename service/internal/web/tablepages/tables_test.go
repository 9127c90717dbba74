package tablepages_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/glowgammon/glowgammon/service/internal/web/webtest"
)

// listen opens a table's socket. The result reads until a message has the words, or the socket closes.
func listen(t *testing.T, s *webtest.Site, b webtest.Browser, table string) func(words string) (string, error) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	t.Cleanup(cancel)
	socket, _, err := websocket.Dial(ctx, s.URL+table+"/socket", &websocket.DialOptions{HTTPClient: b.Client})
	s.Must(err)
	t.Cleanup(func() { socket.CloseNow() })
	return func(words string) (string, error) {
		for {
			if _, message, err := socket.Read(ctx); err != nil || strings.Contains(string(message), words) {
				return string(message), err
			}
		}
	}
}

// playing has Bo Lund, signed in, start a game against the bot.
func playing(t *testing.T) (s *webtest.Site, bo webtest.Browser, myPage, table string) {
	t.Parallel()
	s = webtest.Open(t)
	bo = s.Stranger()
	myPage = bo.MyPage()
	return s, bo, myPage, bo.Send(200, bo.Get(200, s.VenuePage()).Form("/tables")).Path
}

func TestAWatcherLosesAHiddenNameWithNoMoveMade(t *testing.T) {
	s, bo, myPage, table := playing(t)
	await := listen(t, s, s.Stranger(), table)
	for _, shown := range []string{"Bo Lund", "A hidden player", "Bo Lund"} {
		if message, err := await(shown); err != nil || shown != "Bo Lund" && strings.Contains(message, "Bo Lund") {
			t.Fatalf("waiting for %s: %s, %v", shown, message, err)
		}
		bo.Send(200, bo.Get(200, myPage).Form("/hide"))
	}
}

func TestSigningOutEndsEveryCopyOfTheSessionAndItsSocket(t *testing.T) {
	s, bo, myPage, table := playing(t)
	earlier := bo.Copy()
	bo.MyPage() // a second link replaces the cookie
	later, elsewhere := bo.Copy(), s.Stranger()
	elsewhere.MyPage()
	await := listen(t, s, later, table)
	_, err := await(`"you":0`)
	s.Must(err)

	bo.Send(200, bo.Get(200, myPage).Form("/sign-out")).Want("You are signed out.")
	earlier.Get(403, myPage)
	later.Get(403, myPage)
	elsewhere.Get(200, myPage)
	if _, err := await("no such words"); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("the socket ends with %v", err)
	}
}

func TestDeletingOnesDataEndsOtherBrowsersSessionsAlsoAfterPlayingAgain(t *testing.T) {
	s, bo, myPage, _ := playing(t)
	elsewhere := s.Stranger()
	elsewhere.MyPage()
	erase := bo.Get(200, myPage+"/delete").Form("/delete")
	bo.Send(200, erase).Want("is deleted")
	bo.Send(200, erase).Want("is deleted")
	elsewhere.Get(403, bo.MyPage())
	if strings.Contains(elsewhere.Get(200, s.VenuePage()).HTML, "signed in as") {
		t.Error("the other browser would play as them")
	}
}
