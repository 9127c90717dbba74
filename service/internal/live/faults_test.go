package live_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/live"
)

func TestAPanicAtOneTableIsLoggedAndPlayGoesOn(t *testing.T) {
	in := open(t)
	in.faults = make(chan string, 2)
	var inClock, inDie atomic.Bool
	trip := func(trap *atomic.Bool) {
		if trap.Swap(false) {
			panic("a bug")
		}
	}
	in.tables.Now = func() time.Time { trip(&inClock); return in.now() }
	in.tables.Die = func() (int, bool) { trip(&inDie); return 0, false }
	ann := in.connect(in.newTable(guest("ann"), "level=random"), guest("ann"))

	inDie.Store(true)
	ann.refused("roll G", "hit a problem")
	wantText(t, <-in.faults, true, "doing=roll", "a bug")
	inClock.Store(true)
	wantText(t, <-in.faults, true, "a bug")
	ann.do("roll G")
}

func TestALastingFaultDoesNotFloodTheLog(t *testing.T) {
	const tries = 10 * live.LoggedAtOnce
	in := open(t)
	in.faults = make(chan string, tries)
	in.tables.Die = func() (int, bool) { panic("a bug") }
	page := in.newTable(guest("ann"), "level=random")
	for range 10 {
		ann := in.connect(page, guest("ann"))
		for range tries / 10 {
			ann.refused("roll G", "hit a problem")
		}
	}
	if logged := len(in.faults); logged < live.LoggedAtOnce || logged > tries/2 {
		t.Errorf("%d of %d faults are logged", logged, tries)
	}
}
