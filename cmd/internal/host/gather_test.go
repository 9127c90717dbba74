package host

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestRequestsWaitOnlyUnderLoadAndUntilTheirWindowCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g gathering
		for n, step := range []struct {
			requests int
			wait     time.Duration
		}{
			{loadedWindow - 1, 0}, {loadedWindow - 1, 0}, {fullWindow - 1, 0}, // a load begins
			{fullWindow - 1, longestWindow}, {fullWindow, 0},
			{1, longestWindow}, {1, longestWindow}, {1, 0}, // and ends
		} {
			var running sync.WaitGroup
			came := time.Now()
			for range step.requests {
				running.Go(func() {
					if g.join(); time.Since(came) != step.wait {
						t.Errorf("in window %d a request waited %v, want %v", n+1, time.Since(came), step.wait)
					}
				})
			}
			running.Wait()
			time.Sleep(2 * longestWindow)
		}
	})
}

func TestAGatheredConnectionReadsAsAPlainOneDoes(t *testing.T) {
	listener, err := Listen("0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	client, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	conn, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadDeadline(time.Now().Add(time.Millisecond))
	if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("silence gave %v", err)
	}
	conn.SetReadDeadline(time.Time{})
	go func() {
		for _, piece := range []string{"first ", "second"} {
			io.WriteString(client, piece)
			time.Sleep(time.Millisecond)
		}
		client.Close()
	}()
	if got, err := io.ReadAll(conn); string(got) != "first second" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	conn.Close()
	if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, net.ErrClosed) {
		t.Errorf("a closed connection gave %v", err)
	}
}
