//go:build unix

package host

import (
	"net"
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
	begun     atomic.Bool
}

// Read takes the first bytes, and any that it had to wait for, to be a request. The rest of a long one
// is not held back again if it is there already.
func (c *gatheredConn) Read(p []byte) (int, error) {
	if first := !c.begun.Swap(true); c.awaitBytes() || first {
		c.gathering.join()
	}
	return c.TCPConn.Read(p)
}

// awaitBytes reports whether it waited, and something came. It leaves any failure for Read to meet.
func (c *gatheredConn) awaitBytes() (waited bool) {
	err := c.socket.Read(func(fd uintptr) (done bool) {
		if waited {
			return true // with no system call, which would wake a second thread
		}
		_, _, err := syscall.Recvfrom(int(fd), make([]byte, 1), syscall.MSG_PEEK)
		waited = err == syscall.EAGAIN
		return !waited
	})
	return waited && err == nil
}
