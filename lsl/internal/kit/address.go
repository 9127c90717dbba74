package kit

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"
)

const patience = 5 * time.Second

// Address tidies a service's address as an operator types it, or says what is wrong with it.
func Address(typed string) (string, error) {
	address, err := url.Parse(strings.TrimRight(strings.TrimSpace(typed), "/"))
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" ||
		address.User != nil || address.RawQuery+address.Fragment+address.Path != "" {
		return "", fmt.Errorf("the address %q must look like https://games.example.org, with no path", typed)
	}
	if _, err := strconv.ParseUint(address.Port(), 10, 16); err != nil && address.Port() != "" {
		return "", fmt.Errorf("the address %q has a port above 65535", typed)
	}
	// A script would take such a letter for the end of the address, and send the key to another host.
	if strings.ContainsFunc(address.Host, func(c rune) bool { return c > unicode.MaxASCII }) {
		return "", fmt.Errorf("scripts read only ASCII addresses: give %q in its xn-- form", typed)
	}
	return address.Scheme + "://" + address.Host, nil
}

// Check calls the service at an Address as an object would, and lists what a grid would refuse.
func Check(ctx context.Context, address string) (warnings []string) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	resolved := make(chan []net.IPAddr, 1)
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{DNSDone: func(found httptrace.DNSDoneInfo) { resolved <- found.Addrs }})
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address+"/healthz", nil)
	if err != nil {
		return []string{err.Error()}
	}
	reply := call(request)

	var addresses []netip.Addr
	if literal, err := netip.ParseAddr(request.URL.Hostname()); err == nil {
		addresses = append(addresses, literal)
	}
	if len(resolved) > 0 {
		for _, found := range <-resolved {
			ip, _ := netip.AddrFromSlice(found.IP)
			addresses = append(addresses, ip)
		}
	}
	for _, warning := range []string{reach(addresses), reply} {
		if warning != "" {
			warnings = append(warnings, address+" "+warning)
		}
	}
	if request.URL.Scheme == "http" {
		warnings = append(warnings, address+" is not encrypted, so the key travels in the clear: 'serve --domain' gives HTTPS")
	}
	return warnings
}

// call follows no redirect, since a script's POST does not.
func call(request *http.Request) (warning string) {
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if refusal, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return fmt.Sprintf("has a certificate that a grid will refuse (%v)", refusal.Err)
	}
	if err != nil {
		return fmt.Sprintf("does not answer (%v): objects will wait until it does", err)
	}
	defer response.Body.Close()
	if to := response.Header.Get("Location"); to != "" {
		return fmt.Sprintf("redirects to %q, and scripts follow no redirect: give the final address", to)
	}
	if body, _ := io.ReadAll(io.LimitReader(response.Body, 16)); response.StatusCode != http.StatusOK || string(body) != "ok\n" {
		return fmt.Sprintf("answers, but not as a healthy Glowgammon service (status %d at /healthz)", response.StatusCode)
	}
	return ""
}

// carrierGrade is the range of carriers' own networks and of many VPNs.
var carrierGrade = netip.MustParsePrefix("100.64.0.0/10")

// reach says why a grid cannot get to any of a host's addresses, or gives "".
func reach(addresses []netip.Addr) (warning string) {
	for _, ip := range addresses {
		switch ip = ip.Unmap(); {
		case !ip.IsGlobalUnicast() || ip.IsPrivate() || carrierGrade.Contains(ip):
			warning = "is a loopback or private address: Second Life cannot reach it, and OpenSimulator only if it is listed in OutboundDisallowForUserScriptsExcept"
		case ip.Is4():
			return ""
		case warning == "":
			warning = "has no IPv4 address, which a grid may need"
		}
	}
	return warning
}
