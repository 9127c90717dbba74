// Package access says who is calling: an object by its own secret or its venue's key, a person by a
// link from an in-world menu.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/time/rate"

	"github.com/glowgammon/glowgammon/service/internal/domain/random"
	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// The ways in which Check refuses.
var (
	ErrNoKey      = refusal.Unauthorized.New("key.missing")
	ErrUnknownKey = refusal.Unauthorized.New("key.unknown")
	ErrRevokedKey = refusal.Unauthorized.New("key.revoked")
	ErrOtherOwner = refusal.Unauthorized.New("key.other-owner")
	ErrNoOwner    = refusal.Malformed.New("key.no-owner")
	ErrTooFast    = refusal.TooMany.New("key.too-fast")
)

const (
	// KeyPrefix begins every key, and so every key's id.
	KeyPrefix = "gg-"
	// DefaultRate is the requests a second allowed to one key: ten regions at Second Life's own limit for an owner.
	DefaultRate = 500
	// burstSeconds of the rate may come at once, as when a grid restarts.
	burstSeconds     = 4
	longestVenueName = 64
	keyIDLength      = len(KeyPrefix) + 8
)

// Keys makes, checks and revokes the secret keys of venues.
type Keys struct {
	db      *store.DB
	now     func() time.Time
	rate    int
	buckets sync.Map // key id to *rate.Limiter; only stored keys get one
	revoked recent[int64]
	checked recent[store.VenueKey]
	members recent[member] // by the hash of a secret that joined by a key
}

// NewKeys allows each key perSecond requests on this instance.
func NewKeys(db *store.DB, now func() time.Time, perSecond int) *Keys {
	return &Keys{db: db, now: now, rate: perSecond}
}

// Add makes a key, and its venue if that is new. Only a hash is kept, so it cannot be shown again.
func (k *Keys) Add(ctx context.Context, venueName string) (string, error) {
	return k.add(ctx, venueName, strings.ToLower(rand.Text()), func(*store.Tx, string) error { return nil })
}

// add stores a key with this secret, and calls also in the same transaction.
func (k *Keys) add(ctx context.Context, venueName, secret string, also func(tx *store.Tx, id string) error) (string, error) {
	name, err := VenueName(venueName)
	if err != nil {
		return "", err
	}
	id := (KeyPrefix + random.ID(rand.Reader))[:keyIDLength]
	key := id + "-" + secret
	err = k.db.Write(ctx, func(tx *store.Tx) error {
		venue, err := tx.EnsureVenue(name, k.now())
		if err != nil {
			return err
		}
		if err := tx.AddKey(store.VenueKey{ID: id, Hash: hash(key), VenueID: venue.ID, CreatedAt: k.now().Unix()}); err != nil {
			return err
		}
		return also(tx, id)
	})
	if err != nil {
		return "", fmt.Errorf("add a key: %w", err)
	}
	return key, nil
}

// VenueName checks and tidies one that the operator has typed.
func VenueName(typed string) (string, error) {
	name := strings.Join(strings.Fields(typed), " ")
	if name == "" || utf8.RuneCountInString(name) > longestVenueName || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return "", fmt.Errorf("a venue's name must have 1 to %d printable characters", longestVenueName)
	}
	return name, nil
}

// Revoke ends a key, given whole or by its id, and with it the secrets that joined by it and the
// sign-ins of its venue.
func (k *Keys) Revoke(ctx context.Context, key string) error {
	id := KeyID(key)
	err := k.db.Write(ctx, func(tx *store.Tx) error {
		found, err := tx.Key(id)
		if err != nil {
			return err
		}
		return errors.Join(tx.RevokeKey(id), tx.DeleteJoinCodes(found.VenueID, found.Owner))
	})
	k.forget()
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("no key has the id %q", id)
	}
	return err
}

// Check returns the venue that a key opens. The first owner to use a key keeps it.
// The error is a refusal unless the database failed.
func (k *Keys) Check(ctx context.Context, key, owner string) (venue int64, err error) {
	found, err := k.find(ctx, key, owner)
	if err == nil && !k.bucket(found.ID).AllowN(k.now(), 1) {
		err = ErrTooFast
	}
	if err != nil {
		return 0, err
	}
	return found.VenueID, nil
}

func (k *Keys) find(ctx context.Context, key, owner string) (found store.VenueKey, err error) {
	if key = tidy(key); key == "" {
		return found, ErrNoKey
	}
	read := func() (store.VenueKey, error) {
		return store.Get(ctx, k.db, func(tx *store.Tx) (store.VenueKey, error) { return tx.KeyByHash(hash(key)) })
	}
	found, err = k.checked.untilRevoked(ctx, k, key, read)
	if err == nil && found.Owner == "" && owner != "" && !found.Revoked {
		id := found.ID // or the closure would move all of found to the heap, for every click
		if err = k.db.Write(ctx, func(tx *store.Tx) error { return tx.BindKey(id, owner) }); err == nil {
			found, err = read()
		}
		k.checked.Delete(key)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return found, ErrUnknownKey
	case err != nil:
		return found, fmt.Errorf("check a key: %w", err)
	case found.Revoked:
		return found, ErrRevokedKey
	case owner == "":
		return found, ErrNoOwner
	case found.Owner != owner:
		return found, ErrOtherOwner
	}
	return found, nil
}

func (k *Keys) forget() {
	k.revoked.Clear()
	k.checked.Clear()
	k.members.Clear()
}

func (k *Keys) bucket(id string) *rate.Limiter {
	bucket, ok := k.buckets.Load(id)
	if !ok {
		bucket, _ = k.buckets.LoadOrStore(id, rate.NewLimiter(rate.Limit(k.rate), burstSeconds*k.rate))
	}
	return bucket.(*rate.Limiter)
}

func tidy(key string) string { return strings.ToLower(strings.TrimSpace(key)) }

// KeyID is how a key begins.
func KeyID(key string) string {
	key = tidy(key)
	return key[:min(len(key), keyIDLength)]
}

// hash needs no salt or stretching, since a key is 130 random bits.
func hash(key string) []byte {
	sum := sha256.Sum256([]byte(key))
	return sum[:]
}
