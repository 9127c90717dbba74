// Package visitors tells who has come to a venue's page or a table's: a guest by their token, a
// player by their sign-in.
package visitors

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/feature/venues"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

const (
	guestCookie = "gg_guest"
	venueCookie = "gg_venue"
	cookieLife  = 30 * 24 * time.Hour

	recheckSession = time.Second
)

var tokenForm = regexp.MustCompile(`^[\w-]{20,100}$`)

// Visitors reads and sets what a browser or a program is known by.
type Visitors struct {
	site    *site.Site
	players *players.Players
	random  io.Reader
}

// New draws guests' tokens from source.
func New(s *site.Site, ps *players.Players, source io.Reader) *Visitors {
	return &Visitors{s, ps, source}
}

// Identify says who a request is from, at one venue.
func (vs *Visitors) Identify(c echo.Context, venue int64) (tables.Visitor, error) {
	return vs.withToken(c, venue, presentedToken(c))
}

// Welcome is Identify for one who is about to sit down. A browser that has no token is given one,
// and one that has is given it again, so that it does not run out during the game.
func (vs *Visitors) Welcome(c echo.Context, venue int64) (tables.Visitor, error) {
	token := presentedToken(c)
	if token == "" || token == cookie(c, guestCookie) {
		token = cmp.Or(token, random.ID(vs.random))
		vs.remember(c, guestCookie, token)
	}
	return vs.withToken(c, venue, token)
}

// WhileSignedIn gives a request a context that ends once the avatar's session has, since a socket
// outlasts the moment at which it was let in. Call stop when the request is over.
func (vs *Visitors) WhileSignedIn(r *http.Request, venue int64, avatar string) (_ *http.Request, stop func()) {
	if avatar == "" {
		return r, func() {}
	}
	ctx, end := context.WithCancelCause(r.Context())
	r = r.WithContext(ctx)
	var checking sync.WaitGroup
	checking.Go(func() {
		for checks := time.Tick(recheckSession); ; {
			select {
			case <-ctx.Done():
				return
			case <-checks:
			}
			if known, err := vs.players.SignedIn(r, venue); errors.Is(err, access.ErrNotSignedIn) || err == nil && known.Avatar != avatar {
				end(refusal.Forbidden.New("sign-in.signed-out"))
			}
		}
	})
	return r, func() {
		end(nil)
		checking.Wait()
	}
}

// RememberVenue notes where a browser last started a game, to lead it back there.
func (vs *Visitors) RememberVenue(c echo.Context, venue venues.Venue) {
	vs.remember(c, venueCookie, venue.PageID)
}

// CameFrom reports whether that was at this venue.
func CameFrom(c echo.Context, venue venues.Venue) bool { return cookie(c, venueCookie) == venue.PageID }

func (vs *Visitors) withToken(c echo.Context, venue int64, token string) (v tables.Visitor, err error) {
	if token != "" {
		if !tokenForm.MatchString(token) {
			return v, refusal.Malformed.New("visitor.bad-token")
		}
		v.Guest = tables.GuestID(token)
	}
	known, err := vs.players.SignedIn(c.Request(), venue)
	if errors.Is(err, access.ErrNotSignedIn) {
		return v, nil
	}
	v.Avatar, v.Account, v.Name = known.Avatar, known.Account, known.Name
	return v, err
}

// IsProgram reports whether a request brings a token of its own making, as no browser does.
func IsProgram(c echo.Context) bool {
	scheme, _, _ := strings.Cut(c.Request().Header.Get("Authorization"), " ")
	return strings.EqualFold(scheme, "Bearer")
}

// presentedToken is a guest's secret: a program's, or else a browser's cookie.
func presentedToken(c echo.Context) string {
	if IsProgram(c) {
		_, token, _ := strings.Cut(c.Request().Header.Get("Authorization"), " ")
		return token
	}
	return cookie(c, guestCookie)
}

func cookie(c echo.Context, name string) string {
	if found, err := c.Cookie(name); err == nil {
		return found.Value
	}
	return ""
}

func (vs *Visitors) remember(c echo.Context, name, value string) {
	vs.site.SetCookie(c, &http.Cookie{Name: name, Value: value, MaxAge: int(cookieLife.Seconds())})
}
