//go:build unix

package host

import (
	"crypto/tls"
	"net"
	"net/http"
	"sync/atomic"
	"syscall"
)

// gathered has the requests on all of a listener's connections join one gathering, before they are read.
func gathered(l *net.TCPListener) net.Listener { return &gatheredListener{TCPListener: l} }

type gatheredListener struct {
	*net.TCPListener
	gathering gathering
}

func (l *gatheredListener) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	socket, _ := conn.SyscallConn() // it fails only for a nil connection
	return &gatheredConn{TCPConn: conn, socket: socket, gathering: &l.gathering}, nil
}

type gatheredConn struct {
	*net.TCPConn
	socket    syscall.RawConn
	gathering *gathering
	// inRequest is set once a request has joined, so that the rest of it, a handshake or a WebSocket is not held back.
	inRequest atomic.Bool
}

// noteState is the server's hook that tells a connection when its next request may come.
func noteState(conn net.Conn, state http.ConnState) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if c, ok := conn.(*gatheredConn); ok && state == http.StateIdle {
		c.inRequest.Store(false)
	}
}

func (c *gatheredConn) Read(p []byte) (int, error) {
	if !c.inRequest.Swap(true) && c.awaitBytes() == nil {
		c.gathering.join()
	}
	return c.TCPConn.Read(p) // it meets the same failure, if there was one
}

// awaitBytes waits until there is something to read, or the other side has closed.
func (c *gatheredConn) awaitBytes() error {
	waited := false
	return c.socket.Read(func(fd uintptr) (done bool) {
		if waited {
			return true // with no system call, which would wake a second thread
		}
		_, _, err := syscall.Recvfrom(int(fd), make([]byte, 1), syscall.MSG_PEEK)
		waited = err == syscall.EAGAIN
		return !waited
	})
}
