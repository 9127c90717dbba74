package scripts_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

func TestIdleBoardSendsNothing(t *testing.T) { newRig(t).wantSilence(7 * 24 * 3600) }

func TestClickTakesEffectOnceWhateverTheNetworkDoes(t *testing.T) {
	for name, fate := range map[string]region.Fate{
		"request lost":  {Drop: true},
		"reply lost":    {DropReply: true},
		"repeated":      {Repeat: true, RepeatAfter: time.Second},
		"repeated late": {Repeat: true, RepeatAfter: 20 * time.Second},
		"request late":  {Delay: 15 * time.Second},
		"reply late":    {ReplyDelay: 15 * time.Second},
		"timed out":     {ReplyDelay: 40 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.Network = func(*region.Request) region.Fate {
				r.Network = nil
				return fate
			}
			r.order("say|rolled")
			r.wait(60)
			r.wantHeard("touch|", 1)
			r.wantSaid("", 1)
		})
	}
}

func TestCutReplyIsNotApplied(t *testing.T) {
	for _, cut := range []string{"", "say|half", "say|half\n", "say|half\nen", "say|the|end\n"} {
		r := newRig(t)
		r.instead = func(request) (int, string) {
			r.instead = nil
			return http.StatusOK, cut
		}
		r.order("say|whole")
		r.wantSaid("say", 0)
		r.wantSaid("half", 0)
		r.wantSaid("whole", 1)
	}
}

func TestOutageBacksOffWithJitterAndResumes(t *testing.T) {
	r := newRig(t)
	r.order("prim||26|sYour turn|v1,1,1|f1")
	r.forget()
	r.instead = down
	r.touch(r.ada, "cup")
	r.wait(1800)
	r.wantSaid("I cannot reach the service at "+address, 1)
	r.wantText("The service is not answering. Trying again; nothing is lost.")
	gaps := map[time.Duration]bool{}
	for i := 8; i < len(r.requests); i++ {
		gap := r.requests[i].at.Sub(r.requests[i-1].at)
		if gaps[gap.Round(time.Second)] = true; gap < 30*time.Second {
			t.Errorf("retry %d came after %v", i, gap)
		}
	}
	if len(gaps) < 10 {
		t.Errorf("only %d different gaps between retries", len(gaps))
	}

	r.instead = nil
	r.wait(65)
	r.wantHeard("touch|", 1)
	r.wantText("Your turn")
	if away := r.requests[len(r.requests)-1].away; away < 1795 || away > 1865 {
		t.Errorf("it reported %d seconds away, want about 1800", away)
	}
}

// The rig fails the test if the grid blocks the script for its errors.
func TestClicksAndResetsDuringAnOutageGetNothingBlocked(t *testing.T) {
	r := newRig(t)
	r.instead = down
	for i := range 600 {
		r.touch(r.bob, "cup")
		r.wait(0.3)
		if i%40 == 39 {
			r.board.Reset()
		}
	}
	r.instead = nil
	r.wait(130)
	r.wantHeard("open|", 1)
}

func TestErrorsThatComeLateGetNothingBlocked(t *testing.T) {
	r := newRig(t)
	r.instead = down
	late := 2
	r.Network = func(*region.Request) region.Fate {
		if late--; late >= 0 {
			return region.Fate{ReplyDelay: 28 * time.Second}
		}
		return region.Fate{}
	}
	for range 120 {
		r.touch(r.bob, "cup")
		r.wait(1)
	}
	r.instead = nil
	r.wait(65)
	r.wantText()
}

func TestClickRetriesAtOnce(t *testing.T) {
	r := newRig(t)
	r.instead = down
	r.touch(r.ada, "cup")
	r.wait(600)
	r.instead = nil
	r.touch(r.ada, "cup")
	r.wait(3)
	r.wantHeard("touch|", 2)
}

func TestRefusedEventsAreNotSentAgain(t *testing.T) {
	r := newRig(t)
	r.instead = func(req request) (int, string) {
		if len(holding(req.lines, "touch|")) > 0 {
			return http.StatusConflict, "refused|It hit a problem.\nend\n"
		}
		return 0, ""
	}
	r.touch(r.ada, "cup")
	r.wait(30)
	r.wantSaid("It hit a problem.", 1)
	r.wantHeard("open|", 1)
	r.wantSilence(600)
}

func TestPlayersClicksGoFirst(t *testing.T) {
	r := newRig(t)
	r.next = []string{r.page("watch|1|1|0|10|ADA", "pause|5")}
	r.touch(r.ada, "base")
	r.wait(0.5)
	r.forget()
	for _, avatar := range []*region.Avatar{r.bob, r.ada} {
		for range 6 {
			r.touch(avatar, "cup")
			r.wait(0.2)
		}
	}
	r.wait(5)
	var order string
	for _, line := range holding(r.heard, "touch|") {
		order += strings.Split(line, "|")[2][:1]
	}
	if order != "AAAAAABB" || len(r.requests) != 1 {
		t.Errorf("clicks came as %s in %d requests, want AAAAAABB in one", order, len(r.requests))
	}
}

func TestLongReplyIsContinued(t *testing.T) {
	r := newRig(t)
	r.next = make([]string, 3)
	for i := range 450 {
		r.next[i/150] += fmt.Sprintf("owner|Player %03d, 6, 17000\n", i)
	}
	r.touch(r.ada, "base")
	r.wait(60)
	r.wantSaid("Player", 450)
	r.wantSaid("Player 449", 1)
}

func TestAlarm(t *testing.T) {
	r := newRig(t)
	r.order("wake|10|0")
	r.order("wake|100|0")
	r.wantSilence(96)
	r.wait(2)
	r.wantHeard("wake|0", 1)

	r.order("wake|10|0", "wake|-1|0")
	r.wantSilence(600)

	r.order("wake|10|20")
	r.ada.Leave()
	r.bob.Walk(region.Vector{X: 128, Y: 150, Z: 25})
	r.wantSilence(600)
	r.bob.Walk(region.Arrival)
	r.wait(3)
	r.wantHeard("wake|1", 1)
	r.wantSilence(600)
}

func TestPoll(t *testing.T) {
	r := newRig(t)
	r.order("poll|1")
	for range 40 {
		r.touch(r.ada, "cup")
		r.wait(1.5)
	}
	r.wantHeard("touch|", 41)
	r.wantHeard("changed", 0)
	r.instead = func(request) (int, string) {
		r.instead = nil
		return http.StatusOK, "changed\nend\n"
	}
	r.wait(4)
	r.wantHeard("changed", 1)

	r.instead = down
	r.wait(300)
	r.wantText("The service is not answering. Trying again; nothing is lost.")
	r.instead = nil
	r.order("poll|0")
	r.wantSilence(600)
}

// Every queue is filled with the longest names, while the longest pages arrive.
func TestMemoryUnderTheWorstLoad(t *testing.T) {
	for _, displayName := range []string{"A", strings.Repeat("\U0001F3B2", 31)} {
		r := newRig(t)
		var crowd []*region.Avatar
		var dialogs []string
		for i := range 30 {
			avatar := r.AddAvatar(fmt.Sprintf("%031d %031d", i, i), "")
			avatar.DisplayName = displayName
			crowd = append(crowd, avatar)
			dialogs = append(dialogs, "dialog|"+avatar.Key+"|"+strings.Repeat("t", 100)+"|"+strings.Repeat("m", 511)+
				strings.Repeat("|"+strings.Repeat("b", 23), 12))
			r.must(r.board.Put(region.Item{Name: fmt.Sprintf("gg-%060d", i), Kind: region.SoundItem}))
			r.wait(0.1)
		}
		mail := "mail|Report" + strings.Repeat("|Ada Moss,6,1700000000,12", 140)
		for round := range 8 {
			r.next = []string{r.page(dialogs[round*3 : round*3+4]...), r.page(mail), r.page(mail),
				r.page("watch|1|1|0|10|" + crowd[0].Key + "|" + crowd[1].Key)}
			if round%2 == 1 {
				r.Restart()
			}
			for i := range 200 {
				avatar := crowd[i%len(crowd)]
				r.touch(avatar, "checker 1")
				if avatar.Dialog() != nil {
					r.must(avatar.Press(avatar.Dialog().Buttons[0]))
				}
				r.wait(0.5)
			}
		}
		r.wantSaid("mail Ada Moss: Report", 16)
	}
}
