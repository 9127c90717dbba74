package session

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/people"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/bulletin"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/panics"
	"github.com/glowgammon/glowgammon/service/internal/platform/share"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// Routes are what the scripts of every venue post to.
type Routes struct {
	db       *store.DB
	secrets  *access.Secrets
	boxes    *access.Boxes
	bulletin *bulletin.Bulletin
	log      *slog.Logger
	// publicURL is where links to the service begin. It may be empty.
	publicURL string
}

// NewRoutes lets in the objects that have a key or a secret.
func NewRoutes(db *store.DB, secrets *access.Secrets, boxes *access.Boxes, b *bulletin.Bulletin, log *slog.Logger, publicURL string) Routes {
	return Routes{db, secrets, boxes, b, log, publicURL}
}

var (
	// fault is what an object hears of our own failure. The script drops the events that it sent, so
	// one that always fails cannot stop it for good.
	fault = &refusal.Refusal{Kind: refusal.Conflict, Reason: text.New("object.fault")}
	// outage has the script keep its events and repeat the request, as if it had not reached us.
	outage = &refusal.Refusal{Kind: refusal.TooMany, Reason: text.New("object.outage")}
)

// Add adds a conversation's route, POST /v1/NAME.
func (rs Routes) Add(routes *echo.Echo, conversation *Conversation) {
	routes.POST("/v1/"+conversation.name, func(c echo.Context) error {
		status, caller := http.StatusOK, callerOf(c.Request().Header)
		part, err := rs.respond(c.Request(), &caller, conversation)
		if err != nil {
			refused := rs.refuse(c.Request(), caller, err)
			status, part = int(refused.Kind), protocol.Refused(refused.Reason)
		}
		return c.Blob(status, "text/plain; charset=utf-8", part)
	})
}

func (rs Routes) respond(r *http.Request, caller *Caller, conversation *Conversation) (_ []byte, err error) {
	defer panics.Catch(&err)
	raw, err := io.ReadAll(io.LimitReader(r.Body, protocol.MaxRequest+1))
	if err != nil {
		return nil, protocol.Malformed("malformed.cut-short")
	}
	ctx, body := share.Click(r.Context()), string(raw)
	claim := func() access.Claim { return claimOf(*caller, r.Header) }
	if caller.Pass, err = rs.secrets.Admit(ctx, protocol.KeyIn(body), caller.Owner, claim); err != nil {
		return nil, err
	}
	caller.Venue = caller.Pass.Venue
	if caller.Notice, err = rs.bulletin.Admit(ctx, caller.Venue); err != nil {
		return nil, err
	}
	req, err := protocol.Parse(body)
	if err != nil {
		return nil, err
	}
	if !people.IsKey(caller.ObjectKey) {
		return nil, protocol.Malformed("malformed.no-object")
	}
	if req.Number == 1 && req.Part == 0 {
		err = rs.secrets.Connected(ctx, caller.Pass, claim())
	}
	if err == nil && caller.Pass.Maker != "" && len(req.Art) > 0 {
		err = rs.boxes.NoteArt(ctx, caller.Pass.Maker, req.Art)
	}
	if err != nil {
		return nil, err
	}
	caller.Origin = access.Origin(rs.publicURL, r)
	return conversation.Respond(ctx, caller, &req)
}

// callerOf reads the headers that the grid adds. Anyone can forge them, so
// they mean something only within the venue that the key opens.
// The headers are spelt as net/http keeps them, which spares it a copy of each name.
func callerOf(header http.Header) Caller {
	region := header.Get("X-Secondlife-Region")
	if corner := strings.LastIndex(region, " ("); corner >= 0 {
		region = region[:corner]
	}
	owner := strings.ToLower(header.Get("X-Secondlife-Owner-Key"))
	if !people.IsKey(owner) {
		owner = "" // or a trial by hand would take a new key for good
	}
	return Caller{
		ObjectKey:   strings.ToLower(header.Get("X-Secondlife-Object-Key")),
		Owner:       owner,
		Name:        label(header.Get("X-Secondlife-Object-Name")),
		Region:      label(region),
		Coordinates: label(header.Get("X-Secondlife-Local-Position")),
	}
}

func claimOf(caller Caller, header http.Header) access.Claim {
	claim := access.Claim{Owner: caller.Owner, Name: caller.Name, Place: store.Object{Region: caller.Region, Coordinates: caller.Coordinates}.Place()}
	claim.OwnerName = people.WithoutResident(protocol.AvatarName(label(header.Get("X-Secondlife-Owner-Name"))))
	return claim
}

func label(header string) string {
	const longest = 63
	return text.Cut(strings.ToValidUTF8(header, "?"), longest)
}

// refuse gives what the owner is to be told of an error, and logs a fault.
func (rs Routes) refuse(r *http.Request, caller Caller, err error) *refusal.Refusal {
	if refused, ok := refusal.From(err); ok {
		return refused
	}
	if r.Context().Err() == nil {
		rs.log.Error("an object's request failed", "route", r.URL.Path, "venue", caller.Venue, "object", caller.ObjectKey, "error", err)
	}
	if errors.Is(err, store.ErrNotCommitted) || errors.Is(err, context.DeadlineExceeded) || rs.db.Ping(r.Context()) != nil {
		return outage
	}
	return fault
}
