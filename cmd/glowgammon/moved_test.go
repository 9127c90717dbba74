package main

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnOldAddressOnlySaysWhere(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	old, _ := startServe(t, "--data", data, "--moved-to", " https://new.test/ ")
	send := func(method, path string) (*http.Response, string) {
		request, _ := http.NewRequestWithContext(t.Context(), method, old+path, nil)
		response, err := http.DefaultTransport.RoundTrip(request) // which follows no redirect
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return response, string(body)
	}
	if got, body := send("POST", "/v1/board"); got.StatusCode != http.StatusGone || !strings.HasSuffix(body, ": https://new.test|https://new.test\nend\n") {
		t.Errorf("an object gets %d %q", got.StatusCode, body)
	}
	if got, _ := send("GET", "/table/x?seat=1"); got.Header.Get("Location") != "https://new.test/table/x?seat=1" {
		t.Errorf("a browser gets %d %q", got.StatusCode, got.Header.Get("Location"))
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("it made a database")
	}
}

func TestAMoveThatObjectsCouldNotFollowIsRefused(t *testing.T) {
	for to, cause := range map[string]string{
		"new.test": "must look like", "https://new.test/games": "no path", "https://Old.test/": "is this address", "http://new.test": "another https",
	} {
		_, err := operate(t.Context(), "serve", "--listen", "0", "--url", "https://old.test", "--moved-to", to)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v, want %q", to, err, cause)
		}
	}
}
