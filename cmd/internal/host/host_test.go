package host

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func serveUntilStopped(t *testing.T, listener net.Listener, handler http.HandlerFunc) (stop func()) {
	ctx, stop := context.WithCancel(t.Context())
	result := make(chan error)
	go func() { result <- Serve(ctx, listener, handler, slog.New(slog.DiscardHandler)) }()
	t.Cleanup(func() {
		if err := <-result; err != nil {
			t.Error(err)
		}
	})
	return stop
}

func get(client *http.Client, url string) (string, error) {
	response, err := client.Get(url)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func TestAShutdownReleasesAHeldRequestAndSendsItsAnswer(t *testing.T) {
	listener, err := Listen("0")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(listener.Addr().String(), "127.0.0.1:") {
		t.Errorf("a bare port listens on %s", listener.Addr())
	}
	held := make(chan struct{})
	stop := serveUntilStopped(t, listener, func(w http.ResponseWriter, r *http.Request) {
		close(held)
		<-r.Context().Done()
		fmt.Fprint(w, "released")
	})
	go func() { <-held; stop() }()
	if body, err := get(http.DefaultClient, URL(listener)); body != "released" {
		t.Errorf("got %q, %v", body, err)
	}
}

// mockAuthority stands in for Let's Encrypt on loopback, and grants every order without a challenge.
func mockAuthority(t *testing.T) (*httptest.Server, *x509.CertPool) {
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	root := &x509.Certificate{IsCA: true, BasicConstraintsValid: true, NotAfter: time.Now().AddDate(1, 0, 0)}
	signed, _ := x509.CreateCertificate(rand.Reader, root, root, key.Public(), key)
	root, err := x509.ParseCertificate(signed)
	if err != nil {
		t.Fatal(err)
	}
	decode := base64.RawURLEncoding.DecodeString
	var issued []byte
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		here := "http://" + r.Host
		w.Header().Set("Replay-Nonce", rand.Text())
		w.Header().Set("Location", here+r.URL.Path)
		switch r.URL.Path {
		case "/":
			fmt.Fprintf(w, `{"newNonce": "%[1]s/nonce", "newAccount": "%[1]s/account", "newOrder": "%[1]s/order"}`, here)
		case "/account", "/order":
			w.WriteHeader(http.StatusCreated)
			fmt.Fprintf(w, `{"status": "ready", "finalize": "%s/finalize"}`, here)
		case "/finalize":
			var message struct{ Payload, CSR string }
			json.NewDecoder(r.Body).Decode(&message)
			payload, _ := decode(message.Payload)
			json.Unmarshal(payload, &message)
			der, _ := decode(message.CSR)
			request, _ := x509.ParseCertificateRequest(der)
			leaf := &x509.Certificate{DNSNames: request.DNSNames, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(0, 3, 0)}
			issued, _ = x509.CreateCertificate(rand.Reader, leaf, root, request.PublicKey, key)
			fmt.Fprintf(w, `{"status": "valid", "certificate": "%s/certificate"}`, here)
		case "/certificate":
			pem.Encode(w, &pem.Block{Type: "CERTIFICATE", Bytes: issued})
		}
	}))
	public := authority
	authority = server.URL
	t.Cleanup(func() { server.Close(); authority = public })
	roots := x509.NewCertPool()
	roots.AddCert(root)
	return server, roots
}

func TestADomainGetsACertificateAndKeepsIt(t *testing.T) {
	issuer, roots := mockAuthority(t)
	dir := t.TempDir()
	for _, start := range []string{"first start", "restart with the authority away"} {
		listener, url, err := ListenHTTPS("0", " Games.Example.Test. ", dir)
		if err != nil || url != "https://games.example.test" {
			t.Fatalf("%s: %q, %v", start, url, err)
		}
		serveUntilStopped(t, listener, func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, "hello") })
		visit := func(name string) (string, error) {
			config := &tls.Config{RootCAs: roots, ServerName: name, MaxVersion: tls.VersionTLS12}
			return get(&http.Client{Transport: &http.Transport{TLSClientConfig: config}}, "https://"+listener.Addr().String())
		}
		if body, err := visit("games.example.test"); body != "hello" {
			t.Fatalf("%s: %q, %v", start, body, err)
		}
		if _, err := visit("other.example.test"); err == nil {
			t.Errorf("%s: another name was served", start)
		}
		issuer.Close()
	}
}

func TestAMissingCertificateSaysWhatToCheck(t *testing.T) {
	issuer, roots := mockAuthority(t)
	issuer.Close()
	listener, _, err := ListenHTTPS("0", "games.example.test", t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	for name, advised := range map[string]bool{"games.example.test": true, "other.example.test": false} {
		go tls.Dial("tcp", listener.Addr().String(), &tls.Config{RootCAs: roots, ServerName: name})
		visit, err := listener.Accept()
		if err != nil {
			t.Fatal(err)
		}
		if err := visit.(*tls.Conn).Handshake(); err == nil || strings.Contains(err.Error(), "port 443") != advised {
			t.Errorf("%s: %v", name, err)
		}
		visit.Close()
	}
}

func TestADomainIsABareName(t *testing.T) {
	for _, domain := range []string{"https://games.example.test", "games.example.test:443", "games.example.test/x", "localhost", "127.0.0.1"} {
		if _, _, err := ListenHTTPS("0", domain, t.TempDir()); err == nil {
			t.Errorf("accepted %q", domain)
		}
	}
}
