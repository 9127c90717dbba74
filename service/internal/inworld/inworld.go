// Package inworld holds the routes that scripts post to.
package inworld

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/object"
	"github.com/glowgammon/glowgammon/service/internal/store"
	"github.com/glowgammon/glowgammon/service/internal/wire"
)

// Door lets the objects of any venue in.
type Door struct {
	Keys    *auth.Keys
	Records *object.Records
	Origin  func(*http.Request) string // where links to the service begin
	Log     *slog.Logger
	Ping    func(context.Context) error // of the database
}

// fault is what an object hears of our own failure. It is no 5xx, which would
// get its script blocked. The script drops the events that it sent, so one
// that always fails cannot stop it for good.
var fault = &wire.Refusal{
	Status: http.StatusConflict,
	Reason: "The service hit a problem, and this object will try again. If it goes on, ask the operator to look at the log.",
}

// outage has the script keep its events and repeat the request, as if it had not reached us.
var outage = &wire.Refusal{
	Status: http.StatusTooManyRequests,
	Reason: "The service cannot use its database just now. Nothing is lost, and this object will try again.",
}

// Open adds the route POST /v1/NAME, which kind answers.
func (d Door) Open(routes *echo.Echo, name string, kind object.Kind) {
	conversation := d.Records.Converse(name, kind)
	routes.POST("/v1/"+name, func(c echo.Context) error {
		status := http.StatusOK
		page, err := d.respond(c.Request(), conversation)
		if err != nil {
			refusal := d.refusal(c.Request(), err)
			status, page = refusal.Status, refusal.Body()
		}
		return c.Blob(status, "text/plain; charset=utf-8", page)
	})
}

func (d Door) respond(r *http.Request, conversation *object.Conversation) (page []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	raw, err := io.ReadAll(io.LimitReader(r.Body, wire.MaxRequest+1))
	if err != nil {
		return nil, wire.Malformed("it did not arrive whole")
	}
	body := string(raw)
	caller := callerOf(r.Header)
	if caller.Venue, err = d.Keys.Check(r.Context(), wire.KeyIn(body), caller.Owner); err != nil {
		return nil, err
	}
	req, err := wire.Parse(body)
	if err != nil {
		return nil, err
	}
	if !wire.IsKey(caller.ObjectKey) {
		return nil, wire.Malformed("it does not say which object sent it")
	}
	caller.Origin = d.Origin(r)
	return conversation.Respond(r.Context(), caller, req)
}

// callerOf reads the headers that the grid adds. Anyone can forge them, so
// they mean something only within the venue that the key opens.
func callerOf(header http.Header) object.Caller {
	region := header.Get("X-SecondLife-Region")
	if corner := strings.LastIndex(region, " ("); corner >= 0 {
		region = region[:corner]
	}
	owner := strings.ToLower(header.Get("X-SecondLife-Owner-Key"))
	if !wire.IsKey(owner) {
		owner = "" // or a trial by hand would take a new key for good
	}
	return object.Caller{
		ObjectKey: strings.ToLower(header.Get("X-SecondLife-Object-Key")),
		Owner:     owner,
		Name:      label(header.Get("X-SecondLife-Object-Name")),
		Region:    label(region),
	}
}

func label(text string) string {
	const longest = 63
	return wire.Cut(strings.ToValidUTF8(text, "?"), longest)
}

// refusal tells refusals, which are for the owner, from faults, which are for the log.
func (d Door) refusal(r *http.Request, err error) *wire.Refusal {
	if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
		return refusal
	}
	if refusal, ok := errors.AsType[*auth.Refusal](err); ok {
		return &wire.Refusal{Status: refusal.Status, Reason: refusal.Reason}
	}
	if r.Context().Err() == nil {
		d.Log.Error("an object's request failed", "route", r.URL.Path, "error", err)
	}
	if errors.Is(err, store.ErrNotCommitted) || errors.Is(err, context.DeadlineExceeded) || d.Ping(r.Context()) != nil {
		return outage
	}
	return fault
}
