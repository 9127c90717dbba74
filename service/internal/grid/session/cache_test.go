package session

import (
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

func TestTheCacheForgetsAQuietObjectAndKeepsABusyOne(t *testing.T) {
	held, now := cache{size: 100}, time.Now()
	quiet, busy := &Caller{ObjectKey: "quiet"}, &Caller{ObjectKey: "busy"}
	answer := func(c *Caller) (found bool) {
		_, found = held.take(c, &protocol.Request{Connection: 1, Number: 2})
		held.put(c, &remembered{record: store.Object{ID: c.ObjectKey, Conversation: store.Conversation{Connection: 1, Number: 1}}}, now)
		return found
	}
	answer(quiet)
	answer(busy)
	for range 4 {
		if now = now.Add(cacheAge / 2); !answer(busy) {
			t.Fatal("the busy object was forgotten")
		}
	}
	if answer(quiet) {
		t.Error("the quiet object was kept")
	}
}
