package region

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/builtin"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

const (
	usualReplyBytes = 2048
	mostReplyBytes  = 16384
	mostHeaders     = 8
	headerBytes     = 4096
)

var (
	httpMethod          = builtin.Int("HTTP_METHOD")
	httpMimeType        = builtin.Int("HTTP_MIMETYPE")
	httpBodyMaxLength   = builtin.Int("HTTP_BODY_MAXLENGTH")
	httpVerifyCert      = builtin.Int("HTTP_VERIFY_CERT")
	httpVerboseThrottle = builtin.Int("HTTP_VERBOSE_THROTTLE")
	httpCustomHeader    = builtin.Int("HTTP_CUSTOM_HEADER")
	httpPragmaNoCache   = builtin.Int("HTTP_PRAGMA_NO_CACHE")

	// httpOptions gives the types that follow each option that both grids have.
	httpOptions = map[int]string{httpMethod: "s", httpMimeType: "s", httpBodyMaxLength: "i",
		httpVerifyCert: "i", httpVerboseThrottle: "i", httpCustomHeader: "ss", httpPragmaNoCache: "i"}
)

func init() { haltingFunctions{"llHTTPRequest": llHTTPRequest}.define() }

func llHTTPRequest(s *script, a args) (value.Value, error) {
	request := &Request{Method: http.MethodGet, URL: a[0].Text(), Body: a[2].Text(),
		Header: s.gridHeaders(), replyBytes: usualReplyBytes}
	for list := a[1].List(); len(list) > 0; {
		takes, known := httpOptions[list[0].Int()]
		if !known || !fits(list, "i"+takes) {
			return value.Value{}, notSimulated(fmt.Sprintf("the option %s, with these values,", list[0]))
		}
		if err := request.setOption(list[0].Int(), list[1:]); err != nil {
			s.fault(ScriptError, "llHTTPRequest: %w", err)
			return nullKey, nil
		}
		list = list[1+len(takes):]
	}
	address, err := url.Parse(request.URL)
	switch {
	case err != nil || address.Scheme != "http" && address.Scheme != "https" || strings.Contains(request.URL, " "):
		s.fault(ScriptError, "llHTTPRequest: %q is not a web address", request.URL)
	case s.region.BlockPrivate && isPrivate(address.Hostname()):
		// OpenSimulator gives an empty key and no event.
		return value.Key(""), nil
	case s.mayRequest():
		return s.send(request), nil
	}
	return nullKey, nil
}

func isPrivate(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && (!ip.IsGlobalUnicast() || ip.IsPrivate())
}

func (q *Request) setOption(option int, a args) error {
	switch option {
	case httpMethod:
		if q.Method = a[0].Text(); !slices.Contains([]string{"GET", "POST", "PUT", "DELETE"}, q.Method) {
			return fmt.Errorf("the method %q is not GET, POST, PUT or DELETE", q.Method)
		}
	case httpMimeType:
		q.Header.Set("Content-Type", a[0].Text())
	case httpBodyMaxLength:
		if q.replyBytes = a[0].Int(); q.replyBytes < 1 || q.replyBytes > mostReplyBytes {
			return fmt.Errorf("HTTP_BODY_MAXLENGTH is at most %d", mostReplyBytes)
		}
	case httpPragmaNoCache:
		if !a[0].True() {
			q.Header.Del("Pragma")
		}
	case httpCustomHeader:
		return q.addHeader(a[0].Text(), a[1].Text())
	}
	return nil
}

func (q *Request) addHeader(name, text string) error {
	q.customHeaders++
	q.customBytes += len(name) + len(text)
	name = http.CanonicalHeaderKey(name)
	switch {
	case slices.Contains([]string{"Content-Type", "Content-Length", "Host", "Accept", "User-Agent"}, name) || strings.HasPrefix(name, "X-Secondlife-"):
		return fmt.Errorf("a script may not set the header %s", name)
	case q.customHeaders > mostHeaders || q.customBytes > headerBytes:
		return fmt.Errorf("at most %d custom headers, of %d bytes together", mostHeaders, headerBytes)
	case strings.ContainsAny(name+text, "\r\n"):
		return errors.New("a header holds a line break")
	}
	q.Header.Add(name, text)
	return nil
}

func (s *script) gridHeaders() http.Header {
	o := s.object()
	pos, rot := s.prim.scriptPose()
	ownerName := o.Owner.Name
	if o.deeded {
		ownerName = "(Loading...)"
	}
	return http.Header{
		"Content-Type":                {"text/plain;charset=utf-8"},
		"Pragma":                      {"no-cache"},
		"User-Agent":                  {""}, // OpenSimulator sends none
		"X-Secondlife-Shard":          {"Testing"},
		"X-Secondlife-Object-Key":     {s.prim.Key},
		"X-Secondlife-Object-Name":    {cmp.Or(s.prim.Name, "Object")},
		"X-Secondlife-Owner-Key":      {o.ownerKey()},
		"X-Secondlife-Owner-Name":     {ownerName},
		"X-Secondlife-Region":         {fmt.Sprintf("%s (%.0f, %.0f)", regionName, regionCorner.X, regionCorner.Y)},
		"X-Secondlife-Local-Position": {fmt.Sprintf("(%f, %f, %f)", pos.X, pos.Y, pos.Z)},
		"X-Secondlife-Local-Rotation": {fmt.Sprintf("(%f, %f, %f, %f)", rot.X, rot.Y, rot.Z, rot.S)},
		"X-Secondlife-Local-Velocity": {"(0.000000, 0.000000, 0.000000)"},
	}
}
