package scenario

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/glowgammon/glowgammon/engine"
	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// duel is two avatars' game, which either may play at the board or from a browser.
type duel struct {
	*cup
	db      *sql.DB
	board   *region.Object // nil at a table on the web
	players [2]*region.Avatar
	tabs    [2]*tab
}

// tab is a signed-in player's browser at a table.
type tab struct {
	*webVisitor
	address string
	// socket carries the commands. A spare one is opened whenever the seat's lease needs renewing,
	// since the region's clock runs far faster than a connection attends to it.
	socket, spare *websocket.Conn
	told          []string
	table         struct {
		Game, Terms, Task, Leaving, Invitation string
		Glow                                   []int
	}
}

func openDatabase(h *hall) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(h.config.Data, "glowgammon.db"))
	h.must(err)
	h.t.Cleanup(func() { h.must(db.Close()) })
	return db
}

func (d *duel) number(query string, args ...any) (n int) {
	d.t.Helper()
	d.must(d.db.QueryRow(query, args...).Scan(&n))
	return n
}

func (d *duel) find(pattern string) string {
	d.t.Helper()
	found := regexp.MustCompile(pattern).FindString(d.transcript())
	if found == "" {
		d.t.Fatalf("nothing like %s in:\n%s", pattern, d.transcript())
	}
	return found
}

func (d *duel) signIn(seat engine.Seat) *tab {
	d.click(d.players[seat], d.left, "", "More...", "My Page")
	t := &tab{webVisitor: d.visitor()}
	t.want(http.StatusOK, d.players[seat].Name, d.find(`http://\S+/player/\S+`))
	return t
}

func (t *tab) dial() *websocket.Conn {
	socket, _, err := websocket.Dial(t.h.t.Context(), t.address+"/socket", &websocket.DialOptions{HTTPClient: &t.Client})
	t.h.must(err)
	return socket
}

func (t *tab) close() {
	for _, socket := range []*websocket.Conn{t.socket, t.spare} {
		if socket != nil {
			_ = socket.CloseNow()
		}
	}
	t.socket, t.spare = nil, nil
}

// send reads up to the command's answer, and gives the reason if that is a refusal.
func (t *tab) send(command string) (refusal string) {
	ctx := t.h.t.Context()
	t.h.must(t.socket.Write(ctx, websocket.MessageText, []byte(command)))
	for {
		_, data, err := t.socket.Read(ctx)
		t.h.must(err)
		var message struct {
			Type, Reason string
			Events       []struct{ Text string }
		}
		t.h.must(json.Unmarshal(data, &message))
		switch message.Type {
		case "ok", "refused":
			return message.Reason
		case "table":
			t.table.Task, t.table.Glow = "", nil
			t.h.must(json.Unmarshal(data, &t.table))
			for _, e := range message.Events {
				t.told = append(t.told, e.Text)
			}
		}
	}
}

// await reads on until the table is as wanted. Changes reach a socket in real time.
func (d *duel) await(t *tab, wanted func() bool) {
	d.t.Helper()
	for start := time.Now(); !wanted(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			d.t.Fatalf("the browser never caught up: %+v, after %q", t.table, t.told)
		}
		t.send("nothing") // refused, after whatever was on its way
	}
}

// pass lets time go by, in which the open tabs keep their seats.
func (d *duel) pass(length time.Duration) {
	for ; length > 0; length -= 2 * Beat {
		for seat, t := range d.tabs {
			leased := func() bool {
				const query = "SELECT count(*) FROM seat_leases WHERE player = ? AND ends_at > ?"
				return d.number(query, d.players[seat].Key, d.Region.Now().Add(4*Beat).Unix()) > 0
			}
			if t == nil || t.socket == nil || leased() {
				continue
			}
			old := t.spare
			t.spare = t.dial()
			if d.await(t, leased); old != nil {
				_ = old.CloseNow()
			}
		}
		d.Advance(min(length, 2*Beat))
	}
}

// act gives a command in the browser, or else clicks a part of the board and presses the buttons.
func (d *duel) act(seat engine.Seat, command, part string, buttons ...string) {
	d.t.Helper()
	if t := d.tabs[seat]; t != nil {
		d.pass(Beat) // for the limit on commands a second
		verb, rest, _ := strings.Cut(command, " ")
		if refusal := t.send(fmt.Sprint(verb, " ", t.table.Game, " ", rest)); refusal != "" {
			d.t.Fatalf("%s: %s", command, refusal)
		}
		d.pass(Beat)
		return
	}
	d.must(d.Touch(d.players[seat], d.board, part))
	d.pass(Beat)
	for _, button := range buttons {
		if err := d.players[seat].Press(button); err != nil {
			d.t.Fatalf("%v, after:\n%s", err, d.transcript())
		}
		d.pass(Beat)
	}
}

// move plays a roll that has been thrown, until the turn or the game ends.
func (d *duel) move(seat engine.Seat) {
	d.t.Helper()
	t := d.tabs[seat]
	if t == nil {
		for state, _ := d.Inspect(d.board); slices.Contains(state.Awaited, string(d.players[seat].Key)); state, _ = d.Inspect(d.board) {
			d.act(seat, "", "glow")
		}
		return
	}
	d.await(t, func() bool { return t.table.Task == "choose" || t.table.Task == "finish" })
	for len(t.table.Glow) > 0 {
		d.act(seat, fmt.Sprint("click ", slices.Max(t.table.Glow)), "")
	}
	if t.table.Task == "finish" {
		d.act(seat, "done", "")
	}
}

// turn rolls and plays a 2-1.
func (d *duel) turn(seat engine.Seat) {
	d.t.Helper()
	d.Dice(2, 1)
	d.act(seat, "roll", "cup")
	d.move(seat)
}

// open throws the opening dice so that the seat begins.
func (d *duel) open(seat engine.Seat) {
	d.t.Helper()
	d.Dice(2, 1)
	d.act(seat, "roll", "cup")
	d.act(seat.Other(), "roll", "cup")
}

func (d *duel) double(seat engine.Seat) { d.act(seat, "double", "cube", "Double") }
func (d *duel) quit(seat engine.Seat)   { d.act(seat, "quit", "quit", "Yes, Quit") }
func (d *duel) offer(seat engine.Seat)  { d.act(seat, "resign 1", "quit", "Resign", "Single") }

// vanish takes a player away without a word, and waits until that has been noticed.
func (d *duel) vanish(seat engine.Seat, walking bool) {
	switch t := d.tabs[seat]; {
	case t != nil:
		t.close()
		d.pass(30 * time.Second)
	case walking:
		d.players[seat].Walk(region.Vector{X: 128, Y: 112, Z: 25})
	default:
		d.players[seat].Leave()
	}
	d.pass(Beat)
}

// told is all that a player has heard or seen.
func (d *duel) told(seat engine.Seat) (all string) {
	if t := d.tabs[seat]; t != nil {
		return strings.Join(t.told, "\n")
	}
	for _, line := range d.lines {
		if line.To == d.players[seat].Name || (line.Kind == region.Chat && line.Channel == 0) {
			all += line.Text + "\n"
		}
	}
	return all
}
