package scripts_test

import (
	"testing"
	"time"
)

func TestOnSecondLifeAWholeTurnGoesAtOnce(t *testing.T) {
	r := newRig(t)
	r.SecondLife = true
	for click := range 10 { // the cup, four moves of two clicks, and the cup
		r.touch(r.ada, "cup")
		if r.wait(0.1); len(r.requests) != click+1 {
			t.Fatalf("click %d waits", click+1)
		}
		r.wait(0.2)
	}
}

func TestEachGridsPaceHoldsAcrossResets(t *testing.T) {
	for secondLife, most := range map[bool]int{true: 22, false: 20} {
		r := newRig(t)
		r.SecondLife = secondLife
		for i := range 1200 {
			r.touch(r.ada, "cup")
			if r.wait(0.17); i > 400 && i%97 == 0 {
				r.board.Reset()
			}
			if i%300 == 299 {
				r.wait(float64(i / 40))
			}
		}
		for i, request := range r.requests[most:] {
			if took := request.at.Sub(r.requests[i].at); took <= 20*time.Second {
				t.Fatalf("on Second Life %t: %d requests in %v", secondLife, most+1, took)
			}
		}
		for i, request := range r.requests[1:40] {
			if gap := request.at.Sub(r.requests[i].at); gap > 3*time.Second {
				t.Errorf("on Second Life %t: play stood still for %v", secondLife, gap)
			}
		}
	}
}
