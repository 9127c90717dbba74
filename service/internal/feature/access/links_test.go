package access

import (
	"crypto/rand"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

const ada = "0b8f4a1e-52c7-4d39-9a60-7e1c2d3b4a55"

var adasBoard = Grant{Owner, 1, "abcdefghijklmnopqrst", ada}

func openLinks(t testing.TB, db *store.DB, now *time.Time) *Links {
	t.Helper()
	links, err := OpenLinks(t.Context(), db, func() time.Time { return *now }, rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	return links
}

func linkToken(t testing.TB, links *Links, grant Grant) string {
	t.Helper()
	link, err := links.SignIn(t.Context(), "", grant, "")
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(link, "?in=")
}

func signIn(t *testing.T, links *Links, grant Grant) *http.Cookie {
	t.Helper()
	cookie, err := links.Exchange(t.Context(), linkToken(t, links, grant))
	if err != nil {
		t.Fatal(err)
	}
	return cookie
}

func session(links *Links, cookies ...*http.Cookie) (Grant, error) {
	r := httptest.NewRequest(http.MethodGet, "/", nil)
	for _, cookie := range cookies {
		r.AddCookie(cookie)
	}
	return links.Session(r, func(Grant) bool { return true })
}

func wantBadToken(t testing.TB, links *Links, token string) {
	t.Helper()
	if _, err := links.Exchange(t.Context(), token); !errors.Is(err, ErrBadToken) {
		t.Errorf("Exchange(%q): %v", token, err)
	}
}

func TestLinksAndSessionsHoldOnEveryInstanceUntilTheyExpire(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		now := time.Unix(2e9, 0)
		first, second := openLinks(t, db, &now), openLinks(t, db, &now)
		token := linkToken(t, first, adasBoard)
		if len(token) > 80 {
			t.Errorf("a token of %d bytes crowds a dialog", len(token))
		}
		now = now.Add(linkLife - time.Second)
		cookie, err := second.Exchange(t.Context(), token)
		if err != nil {
			t.Fatal(err)
		}
		now = now.Add(time.Second)
		wantBadToken(t, second, token)
		if grant, err := session(first, cookie); grant != adasBoard {
			t.Errorf("signed in as %v, %v", grant, err)
		}
		now = now.Add(ownerSessionLife)
		if _, err := session(first, cookie); !errors.Is(err, ErrNotSignedIn) {
			t.Errorf("an old session: %v", err)
		}
	})
}

func TestATokenServesOnlyAsItWasMade(t *testing.T) {
	now := time.Unix(2e9, 0)
	links := openLinks(t, storetest.Open(t), &now)
	token := linkToken(t, links, adasBoard)
	for i := range token {
		wantBadToken(t, links, token[:i])
		wantBadToken(t, links, token[:i]+string(token[i]^1)+token[i+1:])
	}
	wantBadToken(t, openLinks(t, storetest.Open(t), &now), token)

	cookie := signIn(t, links, adasBoard)
	wantBadToken(t, links, strings.TrimSuffix(cookie.Value, sessionMark)+linkMark)
	cookie.Value = strings.TrimSuffix(token, linkMark) + sessionMark
	if _, err := session(links, cookie); !errors.Is(err, ErrNotSignedIn) {
		t.Errorf("a link used as a session: %v", err)
	}
}

func TestRevokingAKeySignsOnlyItsVenueOut(t *testing.T) {
	db, now := storetest.Open(t), time.Unix(2e9, 0)
	links, keys := openLinks(t, db, &now), NewKeys(db, time.Now, DefaultRate)
	key := addKey(t, keys, "Pier")
	elsewhere := Grant{Owner, storetest.Venue(t, db, "Café"), "disc", ada}
	token, there, here := linkToken(t, links, adasBoard), signIn(t, links, elsewhere), signIn(t, links, adasBoard)
	if err := keys.Revoke(t.Context(), key); err != nil {
		t.Fatal(err)
	}
	wantBadToken(t, links, token)
	if grant, err := session(links, there, here); grant != elsewhere {
		t.Errorf("signed in as %v, %v", grant, err)
	}
	if grant, err := session(links, signIn(t, links, adasBoard)); grant != adasBoard {
		t.Errorf("a new link signs in as %v, %v", grant, err)
	}
}

func FuzzToken(f *testing.F) {
	now := time.Unix(2e9, 0)
	f.Add(linkToken(f, openLinks(f, storetest.Open(f), &now), adasBoard))
	f.Add(strings.Repeat("_", 80) + linkMark)
	another := openLinks(f, storetest.Open(f), &now)
	f.Fuzz(func(t *testing.T, token string) { wantBadToken(t, another, token) })
}

func wantSignedIn(t *testing.T, links *Links, want bool, cookies ...*http.Cookie) {
	t.Helper()
	for i, cookie := range cookies {
		if _, err := session(links, cookie); want && err != nil || !want && !errors.Is(err, ErrNotSignedIn) {
			t.Errorf("cookie %d: %v", i+1, err)
		}
	}
}

func TestSigningOutEndsThatSessionAloneOnEveryInstance(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		now := time.Unix(2e9, 0)
		first, second := openLinks(t, db, &now), openLinks(t, db, &now)
		here, elsewhere := signIn(t, first, adasBoard), signIn(t, first, adasBoard)
		if err := first.SignOut(t.Context(), []*http.Cookie{{Value: "damaged"}, here}); err != nil {
			t.Fatal(err)
		}
		_, token, _ := strings.Cut(here.Value, ".")
		wantSignedIn(t, second, false, here, &http.Cookie{Name: here.Name, Value: token}, &http.Cookie{Name: here.Name, Value: "A" + here.Value})
		wantSignedIn(t, second, true, elsewhere, signIn(t, first, adasBoard))
	})
}

func TestSigningOutEverywhereEndsWhatCameBeforeForGood(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db *store.DB) {
		now := time.Unix(2e9, 0)
		links, player := openLinks(t, db, &now), Grant{Player, 1, ada, ada}
		link, asOwner, asPlayer := linkToken(t, links, player), signIn(t, links, adasBoard), signIn(t, links, player)
		otherVenue, otherAvatar := signIn(t, links, Grant{Player, 2, ada, ada}), signIn(t, links, Grant{Player, 1, "", "1" + ada[1:]})
		if err := db.Write(t.Context(), func(tx *store.Tx) error { return links.SignOutEverywhere(tx, 1, ada) }); err != nil {
			t.Fatal(err)
		}
		wantBadToken(t, links, link)
		atOnce := signIn(t, links, player)
		pass := func(d time.Duration) {
			if now = now.Add(d); links.Expire(t.Context()) != nil {
				t.Fatal("nothing expires")
			}
			wantSignedIn(t, links, false, asOwner, asPlayer)
		}
		pass(0)
		pass(playerSessionLife - time.Second)
		wantSignedIn(t, links, true, atOnce, otherVenue, otherAvatar)
		later := signIn(t, links, player)
		pass(24 * time.Hour)
		wantSignedIn(t, links, true, later)
		db.Read(t.Context(), func(tx *store.Tx) error {
			if kept, err := tx.SignOuts("", links.avatarHash(1, ada), time.Unix(0, 0)); kept != 0 || err != nil {
				t.Errorf("%d sign-outs are still kept: %v", kept, err)
			}
			return nil
		})
	})
}

func TestSigningOutEndsTheLinkThatSignedIn(t *testing.T) {
	now := time.Now()
	links := openLinks(t, storetest.Open(t), &now)
	token := linkToken(t, links, adasBoard)
	first, err := links.Exchange(t.Context(), token)
	err = errors.Join(err, links.Supersede(t.Context(), []*http.Cookie{first}))
	second, stillGood := links.Exchange(t.Context(), token)
	if err := errors.Join(err, stillGood, links.SignOut(t.Context(), []*http.Cookie{second})); err != nil {
		t.Fatal(err)
	}
	wantBadToken(t, links, token)
	wantSignedIn(t, links, true, signIn(t, links, adasBoard))
}
