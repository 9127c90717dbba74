package scripts_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// leaves has the rig's first address point to another, at which the rest answers.
func (r *rig) leaves(to *string, rest func(request) (int, string)) {
	r.instead = func(req request) (int, string) {
		if strings.HasPrefix(req.url, address) {
			return http.StatusGone, "refused|It has moved.|" + *to + "\nend\n"
		}
		return rest(req)
	}
}

// accept has the board keep its secret, as the service's first reply does.
func (r *rig) accept() {
	var own string
	r.Network = func(sent *region.Request) region.Fate {
		own = strings.Split(sent.Body, "|")[2][:32]
		return region.Fate{}
	}
	r.order()
	r.order(fmt.Sprintf("warrant|%.12x|signed", sha256.Sum256([]byte(own))))
	r.wait(3)
	r.forget()
}

func up(request) (int, string) { return 0, "" }

func (r *rig) wantCalled(prefix string, times int) {
	r.Helper()
	var urls []string
	for _, req := range r.requests {
		urls = append(urls, req.url)
	}
	if len(holding(urls, prefix)) != times {
		r.Errorf("called %q, want %s %d times", urls, prefix, times)
	}
}

func TestObjectFollowsTheServiceAndLosesNoClick(t *testing.T) {
	r := newRig(t)
	r.accept()
	r.leaves(new("https://new.test"), up)
	r.order("say|here")
	r.wantHeard("touch|", 1)
	r.wantSaid("", 1)
	r.board.Reset()
	r.wait(10)
	r.wantHeard("open|", 1)
	r.wantCalled(address, 1)
}

func TestAMistypedMoveCanBePutRight(t *testing.T) {
	r, to := newRig(t), "https://typo.test"
	r.leaves(&to, func(req request) (int, string) {
		if strings.Contains(req.url, "typo") {
			return down(req)
		}
		return up(req)
	})
	r.touch(r.ada, "cup")
	r.wait(600)
	r.wantText("The service is not answering. Trying again; nothing is lost.")
	to = "https://new.test"
	r.wait(130)
	r.wantHeard("touch|", 1)
}

func TestAMoveNeverGivesUpHTTPS(t *testing.T) {
	for _, to := range []string{"http://new.test", "new.test", ""} {
		r := newRig(t)
		r.leaves(&to, up)
		r.touch(r.ada, "cup")
		r.wait(60)
		r.wantCalled(address, len(r.requests))
		r.wantSaid("unsafe address", 1)
	}
}
