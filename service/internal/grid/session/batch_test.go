package session

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// finishes notes the groups in which a batch finishes its jobs.
type finishes struct {
	sync.Mutex
	groups [][]int
}

func (f *finishes) note(jobs []int) {
	f.Lock()
	defer f.Unlock()
	f.groups = append(f.groups, jobs)
}

func (f *finishes) take() (groups [][]int) {
	synctest.Wait()
	f.Lock()
	defer f.Unlock()
	groups, f.groups = f.groups, nil
	return groups
}

func TestJobsThatComeDuringABatchAreFinishedWithIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var f finishes
		bs := batches[int]{work: func(int) { time.Sleep(time.Millisecond) }, finish: f.note}
		for job := range 4 {
			bs.add(job)
			time.Sleep(time.Millisecond / 2)
		}
		time.Sleep(3 * time.Millisecond)
		bs.add(4)
		time.Sleep(time.Millisecond)
		if got := f.take(); !slices.EqualFunc(got, [][]int{{0, 1, 2, 3}, {4}}, slices.Equal) {
			t.Errorf("finished %v", got)
		}
	})
}

func TestJobsThatWaitHoldUpNoOthersForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var f finishes
		outsideBot := make(chan struct{})
		bs := batches[int]{finish: f.note, work: func(job int) {
			if job%2 == 1 {
				<-outsideBot
			}
		}}
		want := func(when string, jobs ...int) {
			if got := slices.Sorted(slices.Values(slices.Concat(f.take()...))); !slices.Equal(got, jobs) {
				t.Errorf("%s, finished %v, want %v", when, got, jobs)
			}
		}
		for job := range 8 {
			bs.add(job)
		}
		time.Sleep(longestBatch)
		want("once overdue", 0, 2, 4, 6)
		bs.add(8)
		want("after that", 8)
		close(outsideBot)
		want("in the end", 1, 3, 5, 7)
	})
}
