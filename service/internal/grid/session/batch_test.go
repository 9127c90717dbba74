package session

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
)

func TestEachJobOfABatchGetsItsOwnResultWhileOthersWaitOrPanic(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var bs batches
		var slow, quick sync.WaitGroup
		outsideBot := make(chan struct{})
		for n := range 50 {
			slow.Go(func() { _ = bs.run(func() error { <-outsideBot; return nil }) })
			quick.Go(func() {
				if err := bs.run(func() error { panic("a bug") }); err == nil {
					t.Error("a panic gave no error")
				}
			})
			quick.Go(func() {
				own := fmt.Errorf("result %d", n)
				if err := bs.run(func() error { return own }); !errors.Is(err, own) {
					t.Errorf("got %v, want %v", err, own)
				}
			})
		}
		quick.Wait() // synctest fails if that is for ever
		close(outsideBot)
		slow.Wait()
	})
}
