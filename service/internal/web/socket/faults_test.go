package socket_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/fairdice"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
	"github.com/glowgammon/glowgammon/service/internal/web/socket"
)

func TestAPanicAtOneTableIsLoggedAndPlayGoesOn(t *testing.T) {
	var inClock, inDie atomic.Bool
	trip := func(trap *atomic.Bool) {
		if trap.Swap(false) {
			panic("a bug")
		}
	}
	w := newWorld(t, storetest.Open(t))
	w.faults = make(chan string, 2)
	in := w.start(func(around *tables.Surroundings) {
		around.Now = func() time.Time { trip(&inClock); return w.now() }
		around.Die = func(seeds fairdice.Seeds, n int) int { trip(&inDie); return seeds.Die(n) }
	})
	ann := in.connect(in.newTable(guest("ann"), "level=random"), guest("ann"))

	inDie.Store(true)
	ann.refused("roll G", "hit a problem")
	wantText(t, <-in.faults, true, "doing=roll", "a bug")
	inClock.Store(true)
	wantText(t, <-in.faults, true, "a bug")
	ann.do("roll G")
}

func TestALastingFaultDoesNotFloodTheLog(t *testing.T) {
	const tries = 10 * socket.LoggedAtOnce
	in := newWorld(t, storetest.Open(t)).start(func(around *tables.Surroundings) {
		around.Die = func(fairdice.Seeds, int) int { panic("a bug") }
	})
	in.faults = make(chan string, tries)
	page := in.newTable(guest("ann"), "level=random")
	for range 10 {
		ann := in.connect(page, guest("ann"))
		for range tries / 10 {
			ann.refused("roll G", "hit a problem")
		}
	}
	if logged := len(in.faults); logged < socket.LoggedAtOnce || logged > tries/2 {
		t.Errorf("%d of %d faults are logged", logged, tries)
	}
}
