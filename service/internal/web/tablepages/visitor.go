package tablepages

import (
	"cmp"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/feature/access"
	"github.com/glowgammon/glowgammon/service/internal/feature/players"
	"github.com/glowgammon/glowgammon/service/internal/feature/tables"
	"github.com/glowgammon/glowgammon/service/internal/web/site"
)

const (
	guestCookie = "gg_guest"
	// venueCookie remembers where a browser last started a game, to lead it back there.
	venueCookie = "gg_venue"
	cookieLife  = 30 * 24 * time.Hour
)

var tokenForm = regexp.MustCompile(`^[\w-]{20,100}$`)

func cookie(c echo.Context, name string) string {
	if found, err := c.Cookie(name); err == nil {
		return found.Value
	}
	return ""
}

func (p pages) remember(c echo.Context, name, value string) {
	p.site.SetCookie(c, &http.Cookie{Name: name, Value: value, MaxAge: int(cookieLife.Seconds())})
}

// presentedToken is a guest's secret: one that a program has made up, or else a browser's cookie.
func presentedToken(c echo.Context) string {
	if scheme, token, _ := strings.Cut(c.Request().Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return token
	}
	return cookie(c, guestCookie)
}

// guestToken is that secret, for one who is about to sit down. A browser that has none is given
// one, and one that has is given it again, so that it does not run out during the game.
func (p pages) guestToken(c echo.Context) string {
	token := presentedToken(c)
	if token == "" || token == cookie(c, guestCookie) {
		token = cmp.Or(token, random.ID(p.random))
		p.remember(c, guestCookie, token)
	}
	return token
}

func (p pages) visitor(c echo.Context, venue int64, token string) (v tables.Visitor, err error) {
	if token != "" {
		if !tokenForm.MatchString(token) {
			return v, site.Refuse(http.StatusBadRequest, "A guest's token is 20 to 100 letters, digits, hyphens or underscores.")
		}
		v.Guest = tables.GuestID(token)
	}
	known, err := players.SignedIn(c.Request(), p.db, p.links, venue)
	if errors.Is(err, access.ErrNotSignedIn) {
		return v, nil
	}
	v.Avatar, v.Account, v.Name = known.Avatar, known.Account, known.Name
	return v, err
}
