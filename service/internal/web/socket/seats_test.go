package socket_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/glowgammon/glowgammon/engine/bot"
	"github.com/glowgammon/glowgammon/service/internal/domain/table"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// lapsed lists the seats whose leases will have run out in so long.
func (in *instance) lapsed(after time.Duration) (seats []store.LapsedSeat) {
	in.must(in.db.Read(in.t.Context(), func(tx *store.Tx) (err error) {
		seats, err = tx.LapsedSeats(in.now().Add(after))
		return err
	}))
	return seats
}

// sweepAfter lets time pass, waits until all but the absent have renewed their leases, and sweeps.
func (in *instance) sweepAfter(d time.Duration, absent int) {
	in.t.Helper()
	in.pass(d)
	eventually(in.t, "the leases' renewal", func() bool { return len(in.lapsed(0)) == absent })
	in.must(in.tables.Sweep(in.t.Context()))
}

// hangUp closes a player's last connection, and waits until that is known.
func (in *instance) hangUp(c *client) {
	c.socket.Close(websocket.StatusNormalClosure, "")
	eventually(in.t, "the lease's cutting", func() bool { return len(in.lapsed(5*time.Second)) == 1 })
}

func TestASeatDropsOffComesBackThroughAnotherInstanceAndIsGivenUp(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		w := newWorld(t, db)
		one, other := w.start(), w.start()
		page, ann, bo := one.friends("")
		one.hangUp(bo)
		other.sweepAfter(5*time.Second, 1)
		if m := ann.await("Bo (guest) has dropped off"); m.Players[1].BackBy != w.now().Add(10*time.Minute).Unix() {
			t.Errorf("the countdown ends at %d", m.Players[1].BackBy)
		}

		bo = other.connect(page, guest("bo"))
		if m := ann.await("Bo (guest) is back"); m.Players[1].BackBy != 0 {
			t.Error("the countdown goes on")
		}
		bo.do("roll G")
		ann.await("Bo (guest) throws")

		other.hangUp(bo)
		one.sweepAfter(5*time.Second, 1)
		ann.await("dropped off")
		// To Ann's lease a leap of the clock is an outage, so the countdown is cut short instead.
		one.must(one.tables.Change(t.Context(), one.see(page).Record.ID, "", func(s *tables.State) error {
			s.Table.BackBy[1] = w.now()
			return nil
		}))
		if m := ann.await("Bo (guest) lost the connection"); m.Review == "" {
			t.Error("the abandoned game has no review")
		}
		one.sweepAfter(0, 1)
		if left := one.lapsed(0); len(left) > 0 {
			t.Errorf("leases are left over: %v", left)
		}
	})
}

func TestComingBackThroughAnotherInstanceShowsWhatWasAnswered(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		w := newWorld(t, db)
		one, other := w.start(), w.start()
		page := one.newTable(guest("ann"), "level=random")
		ann := one.connect(page, guest("ann"))
		other.connect(page, nil)
		w.load(6, 1)
		ann.do("roll G", "step G 13 7")
		if first := other.connect(page, guest("ann")).table; first.Mine != ann.table.Mine {
			t.Errorf("the first table has %v, after %v was answered", first.Mine, ann.table.Mine)
		}
	})
}

func TestOneOfTwoTabsMayClose(t *testing.T) {
	in := open(t)
	page, _, bo := in.friends("")
	eventually(t, "both seats' leases", func() bool { return len(in.lapsed(time.Hour)) == 2 })
	in.connect(page, guest("bo")).socket.Close(websocket.StatusNormalClosure, "")
	in.sweepAfter(8*time.Second, 0)
	bo.do("roll G")
	if in.see(page).Table.Away(1) {
		t.Error("the seat has dropped off")
	}
}

func TestComingBackInSeveralTabsBuysNoTime(t *testing.T) {
	in := open(t)
	page := in.newTable(guest("ann"), "")
	since := in.see(page).Table.Since
	in.sweepAfter(25*time.Second, 1)
	for range 4 {
		in.pass(time.Minute)
		// While the database is busy, the tabs' leases queue up and so race to end the countdown.
		var tabs []*client
		busy, free := make(chan struct{}), make(chan struct{})
		go in.db.Write(t.Context(), func(*store.Tx) error {
			close(busy)
			<-free
			return nil
		})
		<-busy
		for range 8 {
			tabs = append(tabs, in.connect(page, guest("ann")))
		}
		close(free)
		for _, tab := range tabs {
			tab.await("is back")
			tab.socket.Close(websocket.StatusNormalClosure, "")
		}
		in.hangUp(tabs[0])
		in.sweepAfter(5*time.Second, 1)
	}
	if gained := in.see(page).Table.Since.Sub(since); gained != 0 {
		t.Errorf("the turn has gained %v", gained)
	}
}

func TestAWebTableKeepsItsIdleLimit(t *testing.T) {
	in := open(t)
	page := in.newTable(guest("ann"), "level=random")
	ann := in.connect(page, guest("ann"))
	// A leap of the clock looks like an outage to the leases, so the turn is made older instead.
	for _, next := range []string{"120 seconds left", "ran out of time"} {
		in.must(in.tables.Change(t.Context(), in.see(page).Record.ID, "", func(s *tables.State) error {
			s.Table.Since = s.Table.Since.Add(-13 * time.Minute)
			return nil
		}))
		ann.await(next)
	}
}

func TestARestartLosesNeitherTheGameNorItsTime(t *testing.T) {
	in := open(t)
	page, ann, _ := in.friends("length=5")
	ann.do("roll G")
	before := ann.table
	go in.Close()
	if code := ann.closing(); code != websocket.StatusServiceRestart {
		t.Errorf("closed with %v", code)
	}
	in.Close()
	in.pass(3 * time.Hour)

	in = in.start()
	in.must(in.tables.Sweep(t.Context()))
	in.must(in.tables.ExpireWebTables(t.Context()))
	ann, bo := in.connect(page, guest("ann")), in.connect(page, guest("bo"))
	bo.do("roll G")
	ann.await("Bo (guest) throws")
	if now := in.see(page).Table; now.Warned || now.Stage != table.Playing || ann.table.Game != before.Game {
		t.Errorf("after the restart the table is %q, warned %t", now.Stage, now.Warned)
	}
}

func TestADeadWebTableExpires(t *testing.T) {
	in := open(t)
	page := in.newTable(guest("ann"), "")
	watcher := in.connect(page, nil)
	in.sweepAfter(25*time.Second, 1)
	in.sweepAfter(10*time.Minute, 1)
	watcher.await("lost the connection")
	in.pass(59 * time.Minute)
	in.must(in.tables.ExpireWebTables(t.Context()))
	in.fetch(http.StatusOK, nil, "/table/"+page, nil)
	in.pass(tables.ExpireWebTablesEvery)
	in.must(in.tables.ExpireWebTables(t.Context()))
	in.fetch(http.StatusNotFound, nil, "/table/"+page, nil)
	if code := watcher.closing(); code != websocket.StatusNormalClosure {
		t.Errorf("closed with %v", code)
	}
}

func TestABotsMatchThatWasCalledOffExpires(t *testing.T) {
	in := open(t)
	var page string
	in.write(func(tx *store.Tx) (err error) {
		_, page, err = in.tables.AddWebTable(tx, in.venue.VenueID, func(t *table.Table) error {
			return t.Sit([2]table.Player{table.Bot(bot.Default), table.Bot(bot.Default)}, table.Terms{Length: 3})
		})
		return err
	})
	in.pass(time.Hour + tables.ExpireWebTablesEvery)
	in.must(in.tables.ExpireWebTables(t.Context()))
	in.fetch(http.StatusNotFound, nil, "/table/"+page, nil)
}
