//go:build !unix

package host

import (
	"net"
	"net/http"
)

// gathered holds nothing back, since it has no way here to wait for bytes without reading them.
func gathered(l *net.TCPListener) net.Listener { return l }

func noteState(net.Conn, http.ConnState) {}
