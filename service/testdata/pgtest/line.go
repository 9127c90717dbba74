package pgtest

import (
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Line passes connections on to a database, until it is cut or silenced.
type Line struct {
	// Address reaches the database through the line.
	Address string

	silent atomic.Bool
	mu     sync.Mutex
	cut    bool
	open   []net.Conn
}

// Relay opens a line to the database at an address, on loopback, until the test ends.
func Relay(t testing.TB, database string) *Line {
	t.Helper()
	address, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := address.Host
	address.Host = listener.Addr().String()
	l := &Line{Address: address.String()}
	t.Cleanup(func() { listener.Close(); l.Cut(true); l.Silence(false) })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			l.join(near, server)
		}
	}()
	return l
}

// Cut hangs up on every connection, open or new, as a stopped server does.
func (l *Line) Cut(cut bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.cut = cut; cut && len(l.open) > 0; l.open = l.open[1:] {
		l.open[0].Close()
	}
}

// Silence takes bytes and holds them back, as a frozen server or a broken network does.
func (l *Line) Silence(silent bool) { l.silent.Store(silent) }

func (l *Line) join(near net.Conn, server string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.cut {
		if far, err := net.Dial("tcp", server); err == nil {
			l.open = append(l.open, near, far)
			go l.carry(near, far)
			go l.carry(far, near)
			return
		}
	}
	near.Close()
}

func (l *Line) carry(to, from net.Conn) {
	defer to.Close()
	io.Copy(muffled{to, &l.silent}, from)
}

type muffled struct {
	to     io.Writer
	silent *atomic.Bool
}

func (m muffled) Write(p []byte) (int, error) {
	for m.silent.Load() {
		time.Sleep(10 * time.Millisecond)
	}
	return m.to.Write(p)
}
