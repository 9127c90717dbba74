//go:build unix

package host

import (
	"crypto/tls"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
)

func TestARequestJoinsOnceHoweverManyReadsItTakes(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // of a certificate
	defer lender.Close()
	for _, scheme := range []string{"http", "https"} {
		listener, err := Listen("0")
		if err != nil {
			t.Fatal(err)
		}
		g := &listener.(*gatheredListener).gathering
		g.open = new(window) // it has no timer, and so stays open
		if scheme == "https" {
			listener = tls.NewListener(listener, lender.TLS)
		}
		serveUntilStopped(t, listener, func(_ http.ResponseWriter, r *http.Request) { io.Copy(io.Discard, r.Body) })
		for sent := 1; sent <= 3; sent++ {
			body := iotest.OneByteReader(strings.NewReader(strings.Repeat("x", 100)))
			response, err := lender.Client().Post(scheme+"://"+listener.Addr().String(), "text/plain", body)
			if err != nil {
				t.Fatal(err)
			}
			response.Body.Close()
			g.mu.Lock()
			if g.open.requests != sent {
				t.Errorf("%d requests by %s joined %d times", sent, scheme, g.open.requests)
			}
			g.mu.Unlock()
		}
	}
}
