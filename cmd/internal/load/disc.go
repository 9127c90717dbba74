package load

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

// Disc is a venue's scoreboard. It keeps each result that it hears until the service has counted it.
type Disc struct {
	object

	mu      sync.Mutex
	heard   int
	waiting []string
}

// NewDisc is the disc of the nth venue, which has this key and belongs to the nth visitor.
func NewDisc(grid *Grid, n int, secret string) *Disc {
	return &Disc{object: object{grid: grid, route: "/v1/scoreboard", key: uuid(discs, n), owner: uuid(avatars, n), secret: secret}}
}

func (d *Disc) hear(b *Board, message string) {
	if !strings.HasPrefix(message, "BBG, "+b.avatar) {
		return // the bot won
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.heard++
	d.waiting = append(d.waiting, fmt.Sprintf("custom|result|%d.load|%d|1|1|%s||%s\n",
		d.heard, time.Now().Unix(), b.name, url.PathEscape(message)))
}

// Report passes on the results that wait, if any do. Boards may hear more meanwhile.
func (d *Disc) Report(ctx context.Context) error {
	for {
		d.mu.Lock()
		oldest := strings.Join(d.waiting[:min(len(d.waiting), 1)], "")
		d.mu.Unlock()
		if oldest == "" {
			return nil
		}
		reply, err := d.say(ctx, oldest)
		if err != nil {
			return err
		}
		if !strings.Contains(reply, "counted|") {
			return fmt.Errorf("a result was not counted: %.200s", reply)
		}
		d.mu.Lock()
		d.waiting = slices.Delete(d.waiting, 0, 1)
		d.mu.Unlock()
	}
}
