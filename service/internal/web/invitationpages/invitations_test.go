package invitationpages

import (
	"context"
	"net/http"
	"testing"
	"testing/synctest"

	"golang.org/x/sync/semaphore"

	"github.com/glowgammon/glowgammon/service/internal/domain/refusal"
)

func TestKitsAreMadeOneAtATimeAndALongQueueIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		begun, finish := 0, make(chan struct{})
		p := pages{maker: semaphore.NewWeighted(1), queue: semaphore.NewWeighted(longestQueue)}
		p.zip = func(context.Context, string, string) ([]byte, error) {
			begun++
			<-finish
			return nil, nil
		}
		for range longestQueue {
			go p.makeKit(t.Context(), "", "")
		}
		synctest.Wait()
		_, err := p.makeKit(t.Context(), "", "")
		if refused, ok := refusal.From(err); !ok || refused.Kind != http.StatusTooManyRequests || begun != 1 {
			t.Errorf("with %d kits begun, one too many gets %v", begun, err)
		}
		close(finish)
		synctest.Wait()
		if _, err := p.makeKit(t.Context(), "", ""); err != nil || begun != longestQueue+1 {
			t.Errorf("with %d kits begun, a later one gets %v", begun, err)
		}
	})
}
