package session_test

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/grid/session"
	"github.com/glowgammon/glowgammon/service/internal/platform/records"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
	"github.com/glowgammon/glowgammon/service/internal/platform/store/storetest"
)

// crowd is one conversation, in which objects whose keys begin "slow" wait until they are let go.
type crowd struct {
	*rig
	conversation *session.Conversation
	held, letGo  chan struct{}
	waiting      sync.WaitGroup
}

func (r *rig) crowd(limits session.Limits) *crowd {
	config := session.Config{Now: now, Random: rand.Reader, Cached: 8, Limits: limits, PollTimeout: time.Hour}
	c := &crowd{rig: r, held: make(chan struct{}), letGo: make(chan struct{})}
	c.conversation = session.NewConversation(r.db, r.records, config, records.Board, r.kind)
	r.kind.during = func(call *session.Call) (func(*store.Tx) error, error) {
		if strings.HasPrefix(call.ObjectKey, "slow") {
			c.held <- struct{}{}
			<-c.letGo
		}
		return nil, nil
	}
	return c
}

// click sends an object's alarm of this number.
func (c *crowd) click(venue int64, objectKey string, number int) (string, error) {
	req, err := protocol.Parse(fmt.Sprintf("glowgammon|1|key|1|%d|0|0\nwake|0", number))
	if err != nil {
		return "", err
	}
	part, err := c.conversation.Respond(c.Context(), &session.Caller{Venue: venue, ObjectKey: objectKey, Owner: "ada"}, &req)
	return string(part), err
}

func (c *crowd) hold(venue int64, names ...string) {
	for _, name := range names {
		c.waiting.Go(func() { c.taken(venue, "slow "+name, 1) })
	}
	for range names {
		<-c.held
	}
}

func (c *crowd) release() {
	close(c.letGo)
	c.waiting.Wait()
}

// taken checks that a click is answered, and that each before it has counted once.
func (c *crowd) taken(venue int64, objectKey string, number int) {
	c.Helper()
	if part, err := c.click(venue, objectKey, number); err != nil || !strings.HasSuffix(part, "say|"+strings.Repeat("I", number)+"\nend\n") {
		c.Errorf("click %d of %s: %q, %v", number, objectKey, part, err)
	}
}

func (c *crowd) refused(venue int64, objectKey string, number int) {
	c.Helper()
	part, err := c.click(venue, objectKey, number)
	if refused, ok := errors.AsType[*refusal.Refusal](err); !ok || refused.Kind != refusal.TooMany {
		c.Errorf("click %d of %s: %q, %v; want a refusal", number, objectKey, part, err)
	}
}

func TestOverloadRefusesNewGamesFirstAndLosesNothing(t *testing.T) {
	each(t, func(r *rig) {
		c, venue := r.crowd(session.Limits{Playing: 4, Others: 2, Venue: 10}), r.caller.Venue
		for _, playing := range []string{"playing", "stalled 1", "stalled 2"} {
			c.taken(venue, playing, 1)
		}
		c.hold(venue, "a", "b")
		c.refused(venue, "new", 1)
		c.taken(venue, "playing", 2)

		r.kind.during = func(*session.Call) (func(*store.Tx) error, error) {
			c.held <- struct{}{}
			<-c.letGo
			return nil, nil
		}
		for _, stalled := range []string{"stalled 1", "stalled 2"} {
			c.waiting.Go(func() { c.taken(venue, stalled, 2) })
			<-c.held
		}
		c.refused(venue, "playing", 3)

		c.release()
		r.kind.during = nil
		c.taken(venue, "playing", 3)
		c.taken(venue, "new", 1)
	})
}

func TestOneVenuesSlowRequestsHoldUpNoOtherVenue(t *testing.T) {
	each(t, func(r *rig) {
		c, slow := r.crowd(session.Limits{Playing: 100, Others: 100, Venue: 12}), r.caller.Venue
		c.hold(slow, strings.Split("abcdefghijkl", "")...) // most of them in one batch
		c.refused(slow, "one more", 1)
		c.taken(storetest.Venue(r.T, r.db, "Cafe"), "quiet", 1)
		c.release()
	})
}

func TestOnlySoManyPollsAreHeldAndClicksGoOn(t *testing.T) {
	each(t, func(r *rig) {
		c, venue := r.crowd(session.Limits{Playing: 10, Others: 10, Venue: 1}), r.caller.Venue
		c.taken(venue, "board", 1)
		ctx, hangUp := context.WithCancel(r.Context())
		defer hangUp()
		ended := make(chan error)
		for range 5 {
			go func() {
				caller := session.Caller{Venue: venue, ObjectKey: "board", Owner: "ada"}
				_, err := c.conversation.Respond(ctx, &caller, &protocol.Request{Connection: 1, Number: 1, Part: protocol.PollPart})
				ended <- err
			}()
		}
		if refused, ok := refusal.From(<-ended); !ok || refused.Kind != refusal.TooMany {
			r.Errorf("the fifth poll is told %v", refused)
		}
		c.taken(venue, "board", 2)
		hangUp()
		for range 4 {
			if refused, ok := refusal.From(<-ended); ok {
				r.Errorf("one of the first four is told %v", refused)
			}
		}
	})
}
