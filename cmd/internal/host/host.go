// Package host puts a handler on the network: ports, certificates, timeouts and a clean stop.
package host

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"
)

// During a shutdown, requests in hand have a moment to finish. Then their contexts end, which
// releases held polls, and at last their connections are closed.
const (
	cancelAfter = 2 * time.Second
	closeAfter  = 8 * time.Second
)

// Listen opens a TCP port. A bare port number means loopback; ":8080" means every interface.
// Under load, its requests are gathered, and let through together.
func Listen(address string) (net.Listener, error) {
	if strings.Trim(address, "0123456789") == "" {
		address = "127.0.0.1:" + address
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, err
	}
	return gathered(listener.(*net.TCPListener)), nil
}

// URL is the plain HTTP address by which this machine reaches a listener.
func URL(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

// Serve answers requests until ctx ends, and then finishes those in hand.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	requests, cancelRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelRequests()
	server := &http.Server{
		BaseContext:       func(net.Listener) context.Context { return requests },
		ConnState:         noteState,
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(cancelAfter, cancelRequests).Stop()
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), closeAfter)
	defer cancel()
	err := server.Shutdown(patience)
	if errors.Is(err, context.DeadlineExceeded) {
		log.Warn("cut off requests that outlasted the shutdown")
		return server.Close()
	}
	return err
}
