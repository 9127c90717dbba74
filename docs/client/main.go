// Command client is an example of the protocol in websocket.md. It starts a game against the bot at
// a venue, and always makes the first step on offer.
//
//	go run ./docs/client https://example.org/venue/ID
package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// message has the few fields that this client needs.
type message struct {
	Type, Reason, Stage, Game string
	May                       []string
	Steps                     [][2]int
	Events                    []struct{ Text string }
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: client VENUE-LINK")
	}
	// The token is ours to make up. Whoever has it has our seat.
	token := http.Header{"Authorization": {"Bearer " + rand.Text()}}
	table, err := start(os.Args[1], token)
	if err == nil {
		fmt.Println("Watch at", table)
		err = play(context.Background(), table, token)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// start asks the venue for a table, and returns its link.
func start(venue string, token http.Header) (string, error) {
	request, err := http.NewRequest(http.MethodPost, venue+"/tables?name=Example&level=careful", nil)
	if err != nil {
		return "", err
	}
	request.Header = token.Clone()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("the venue answered %s", response.Status)
	}
	return response.Request.URL.String(), nil
}

func play(ctx context.Context, table string, token http.Header) error {
	socket, _, err := websocket.Dial(ctx, table+"/socket", &websocket.DialOptions{HTTPHeader: token})
	if err != nil {
		return err
	}
	defer socket.Close(websocket.StatusNormalClosure, "")
	for {
		var m message
		if err := wsjson.Read(ctx, socket, &m); err != nil {
			return err
		}
		for _, event := range m.Events {
			if event.Text != "" {
				fmt.Println(event.Text)
			}
		}
		switch command := choose(m); {
		case m.Type == "refused":
			return fmt.Errorf("refused: %s", m.Reason)
		case m.Type == "table" && m.Stage != "playing":
			return nil
		case command != "":
			time.Sleep(100 * time.Millisecond) // ten commands a second
			if err := socket.Write(ctx, websocket.MessageText, []byte(command)); err != nil {
				return err
			}
		}
	}
}

func choose(m message) string {
	if len(m.Steps) > 0 {
		return fmt.Sprintf("step %s %d %d", m.Game, m.Steps[0][0], m.Steps[0][1])
	}
	for _, verb := range []string{"roll", "done", "drop", "accept"} {
		if slices.Contains(m.May, verb) {
			return verb + " " + m.Game
		}
	}
	return ""
}
