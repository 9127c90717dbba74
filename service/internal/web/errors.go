package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/auth"
	"github.com/glowgammon/glowgammon/service/internal/store"
)

// statusCallerLeft is nginx's status for a caller who hung up. Only the log and the metrics see it.
const statusCallerLeft = 499

var headings = map[int]string{
	http.StatusForbidden:             "Not for this seat",
	http.StatusNotFound:              "Nothing on this point",
	http.StatusRequestEntityTooLarge: "That is too large",
	http.StatusTooManyRequests:       "Not so fast",
	http.StatusServiceUnavailable:    "The table hit a problem",
}

// Refuse returns an error that shows its reason to the caller. Other errors are faults, which only the log sees.
func Refuse(status int, reason string) error { return &auth.Refusal{Status: status, Reason: reason} }

func (s *Site) answerError(err error, c echo.Context) {
	refusal := refusalFor(err)
	switch {
	case refusal != nil:
	case errors.Is(c.Request().Context().Err(), context.Canceled):
		refusal = &auth.Refusal{Status: statusCallerLeft, Reason: "The request was cancelled."}
	default:
		s.log.Error("request failed", "route", c.Path(), "error", err)
		refusal = &auth.Refusal{Status: http.StatusServiceUnavailable, Reason: "The service could not do that just now. Please try again in a moment."}
	}
	if c.Response().Committed {
		return
	}
	page := struct{ Heading, Reason string }{headings[refusal.Status], refusal.Reason}
	if fromScript(c) || s.Render(c, refusal.Status, "error", page) != nil {
		// If this fails too, the caller has gone.
		_ = c.String(refusal.Status, refusal.Reason+"\n")
	}
}

// refusalFor returns nil for a fault of our own.
func refusalFor(err error) *auth.Refusal {
	if refusal, ok := errors.AsType[*auth.Refusal](err); ok {
		return refusal
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return &auth.Refusal{Status: http.StatusRequestEntityTooLarge,
			Reason: fmt.Sprintf("The service takes at most %d KiB here, so nothing was changed.", tooLarge.Limit>>10)}
	}
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, echo.ErrNotFound) {
		return &auth.Refusal{Status: http.StatusNotFound, Reason: "There is nothing at this address. Check that it was copied whole."}
	}
	if refused, ok := errors.AsType[*echo.HTTPError](err); ok && refused.Code < http.StatusInternalServerError {
		return &auth.Refusal{Status: refused.Code, Reason: fmt.Sprint(refused.Message)}
	}
	return nil
}
