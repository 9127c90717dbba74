package kit

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

func TestAddress(t *testing.T) {
	for typed, want := range map[string]string{
		" HTTPS://games.example.org/ ": "https://games.example.org", "http://127.0.0.1:8080": "http://127.0.0.1:8080",
		"games.example.org": "", "https://games.example.org/v1/board": "", "ftp://games.example.org": "",
		"https://ada:secret@games.example.org": "", "https://games.example.org\nkey = x": "", "http://:80": "", "": "",
		"http://127.0.0.1:80800": "", "https://spiele.bücher.example": "", "https://xn--bcher-kva.example": "https://xn--bcher-kva.example",
	} {
		if got, err := Address(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("Address(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestCheck(t *testing.T) {
	healthy := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { io.WriteString(w, "ok\n") })
	serve := func(handler http.Handler, start func(*httptest.Server)) string {
		server := httptest.NewUnstartedServer(handler)
		server.Config.ErrorLog = log.New(io.Discard, "", 0)
		start(server)
		t.Cleanup(server.Close)
		return server.URL
	}
	plain, encrypted := (*httptest.Server).Start, (*httptest.Server).StartTLS
	hangsUp := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	for address, want := range map[string][]string{
		serve(healthy, plain): {"loopback", "not encrypted"},
		strings.Replace(serve(healthy, plain), "127.0.0.1", "localhost", 1): {"loopback", "not encrypted"},
		serve(healthy, encrypted):                                      {"loopback", "certificate"},
		serve(hangsUp, plain):                                          {"loopback", "does not answer", "not encrypted"},
		serve(http.NotFoundHandler(), plain):                           {"loopback", "status 404", "not encrypted"},
		serve(http.RedirectHandler("/other", http.StatusFound), plain): {"loopback", "redirects", "not encrypted"},
	} {
		got := Check(t.Context(), address)
		for i := range want {
			if len(got) != len(want) || !strings.Contains(got[i], want[i]) {
				t.Fatalf("warnings %q, want %q", got, want)
			}
		}
	}
}

// No address here is called.
func TestReach(t *testing.T) {
	for addresses, want := range map[string]string{
		"203.0.113.5": "", "2001:db8::1 203.0.113.5": "", "2001:db8::1": "IPv4",
		"192.168.1.9": "private", "100.64.0.7": "private", "::ffff:10.0.0.1": "private", "::1": "private",
	} {
		var parsed []netip.Addr
		for address := range strings.FieldsSeq(addresses) {
			parsed = append(parsed, netip.MustParseAddr(address))
		}
		if got := reach(parsed); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: %q, want %q", addresses, got, want)
		}
	}
}
