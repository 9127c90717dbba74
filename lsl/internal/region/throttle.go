package region

import "time"

// window is the times of recent calls, for Second Life's throttles.
type window []time.Duration

// add counts a call and gives the number made within the span, this one included.
func (w *window) add(now, span time.Duration) int {
	for len(*w) > 0 && now-(*w)[0] >= span {
		*w = (*w)[1:]
	}
	*w = append(*w, now)
	return len(*w)
}

// bucket is one of OpenSimulator's throttles. The zero bucket is full.
type bucket struct{ fullAt time.Duration }

// take spends one of burst tokens, which come back one each interval.
func (b *bucket) take(now, interval time.Duration, burst int) bool {
	fullAt := max(b.fullAt, now) + interval
	if fullAt-now > time.Duration(burst)*interval {
		return false
	}
	b.fullAt = fullAt
	return true
}

type scriptQuota struct {
	serverErrors window
	blockedUntil time.Duration
	publicChat   window
}

type objectQuota struct {
	requests window
	burst    bucket
	sounds   window
}

type ownerQuota struct {
	requests     window
	burst        bucket
	messages     window
	mails        window
	rezzes       window
	privateLines map[*Avatar]*window
}

func (s *script) ownerQuota() *ownerQuota {
	owner := s.object().ownerKey()
	if s.region.owners[owner] == nil {
		s.region.owners[owner] = &ownerQuota{privateLines: map[*Avatar]*window{}}
	}
	return s.region.owners[owner]
}

// within counts a call and says whether it is among the most allowed in the span.
func (s *script) within(w *window, most int, span time.Duration, what string) bool {
	allowed := w.add(s.region.now(), span) <= most
	if !allowed {
		s.fault(Throttled, "more than %d %s in %v", most, what, span)
	}
	return allowed
}

// mayRequest applies both grids' HTTP throttles. Second Life counts the calls that it refuses.
func (s *script) mayRequest() bool {
	now, object, owner := s.region.now(), &s.object().quota, s.ownerQuota()
	switch {
	case !s.within(&object.requests, 25, 20*time.Second, "HTTP requests from one object"):
	case !s.within(&owner.requests, 1000, 20*time.Second, "HTTP requests from one owner"):
	case now < s.quota.blockedUntil:
		s.fault(Throttled, "HTTP is blocked after five server errors in a minute")
	case s.region.SecondLife:
		return true
	case !object.burst.take(now, time.Second, 3):
		s.fault(Throttled, "more than one HTTP request a second from one object, after a burst of 3")
	case !owner.burst.take(now, time.Second/25, 5):
		s.fault(Throttled, "more than 25 HTTP requests a second from one owner, after a burst of 5")
	default:
		return true
	}
	return false
}

func (s *script) countServerError() {
	if now := s.region.now(); s.quota.serverErrors.add(now, time.Minute) >= 5 {
		s.quota.blockedUntil = now + 2*time.Minute
	}
}
