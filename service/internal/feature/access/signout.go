package access

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

const (
	// ExpireEvery is how often Expire should run.
	ExpireEvery = time.Hour
	// clockSkew is how far apart the clocks of two instances may be.
	clockSkew = time.Hour
	// mostCookies is more than a browser keeps for one site.
	mostCookies = 200
)

// SignOut ends the sessions in these cookies, and so in every copy of them.
func (l *Links) SignOut(ctx context.Context, cookies []*http.Cookie) error {
	var sessions []string
	for _, cookie := range cookies[:min(len(cookies), mostCookies)] {
		c, err := parseToken(cookie.Value, sessionMark)
		if err == nil {
			err = l.verify(ctx, c)
		}
		if err == nil {
			sessions = append(sessions, l.sessionHash(c))
		} else if !errors.Is(err, ErrBadToken) {
			return err
		}
	}
	if len(sessions) == 0 {
		return nil
	}
	return l.db.Write(ctx, func(tx *store.Tx) error {
		for _, session := range sessions {
			if err := tx.AddSignOut(session, l.now()); err != nil {
				return err
			}
		}
		return nil
	})
}

// SignOutEverywhere ends all of an avatar's sessions and links at a venue, in every role.
func (l *Links) SignOutEverywhere(tx *store.Tx, venue int64, avatar string) error {
	return tx.AddSignOut(l.avatarHash(venue, avatar), l.now())
}

// Expire forgets the sign-outs that no session is old enough for.
func (l *Links) Expire(ctx context.Context) error {
	before := l.now().Add(-playerSessionLife - 2*clockSkew)
	return l.db.Write(ctx, func(tx *store.Tx) error { return tx.DeleteSignOutsBefore(before) })
}

// endings counts what has happened that ends a token. The count is sealed into the token, so each
// later ending breaks its seal. Sign-outs from long before the token are left out, as they expire.
func (l *Links) endings(ctx context.Context, c claim) (count int64, err error) {
	made := c.expires.Add(-life(c.mark, c.Role))
	err = l.db.Read(ctx, func(tx *store.Tx) error {
		revocations, err := tx.Revocations(c.Venue)
		if err != nil {
			return err
		}
		signOuts, err := tx.SignOuts(l.sessionHash(c), l.avatarHash(c.Venue, c.Avatar), made.Add(-clockSkew))
		count = revocations + signOuts
		return err
	})
	return count, err
}

func (l *Links) sessionHash(c claim) string { return l.keyedHash("session %s %s", c.nonce, c.body) }

// avatarHash keeps no key of one who has deleted their data.
func (l *Links) avatarHash(venue int64, avatar string) string {
	return l.keyedHash("avatar %d %s", venue, avatar)
}

func (l *Links) keyedHash(format string, args ...any) string {
	mac := hmac.New(sha256.New, l.secret)
	fmt.Fprintf(mac, format, args...)
	return random.Spell(mac.Sum(nil)[:sealSize])
}
