package app

import (
	"errors"
	"net/http"
	"strings"

	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
)

// Moved answers at an address that the service has left for newURL.
func Moved(newURL string) (http.Handler, error) {
	newURL, err := publicAddress(newURL)
	if err != nil {
		return nil, err
	}
	if newURL == "" {
		return nil, errors.New("the new address is empty")
	}
	routes := http.NewServeMux()
	// A grid follows no redirect of a POST, and shows a script no header.
	routes.HandleFunc("POST /v1/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.WriteHeader(http.StatusGone)
		w.Write(protocol.Moved(newURL))
	})
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte("ok\n")) })
	// Temporary, so that no browser remembers a mistyped address.
	routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, newURL+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusTemporaryRedirect)
	})
	return routes, nil
}
