package scripts_test

import (
	"strings"
	"testing"
	"time"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

func TestUnknownOperationsAndFieldsAreSkipped(t *testing.T) {
	r := newRig(t)
	r.order("sparkle|now", "nothing", "say|100%25 a%7Cb%0A\u65e5\u672c|loudly", "tell|BOB|psst|softly", "wake|1|0|gently")
	r.wantSaid(`chat 0 board: 100% a|b\n`+"\u65e5\u672c", 1)
	r.wantSaid("private Bob Reed board: psst", 1)
	r.wantHeard("wake|0", 1)
}

func TestPrimsAreFoundByName(t *testing.T) {
	r := newRig(t)
	lamp, err := r.Rez(region.Plan{Label: "lamp", Owner: r.ada, Pos: r.board.Root().Pos, Prims: []string{"lamp"}})
	r.must(err)
	r.must(r.board.Link(lamp))
	r.wait(6)
	r.must(r.bob.Sit(r.board))
	r.wantSilence(6)

	r.order("prim|cup|7|v0.1,0.2,0.3|29|r0,0,1,0|18|0|v1,0,0|f0.5", "prim|die|7|v1,1,1")
	r.order("prim|die|7|v1,1,1")
	cup := r.board.Prim("cup")
	if cup.Size.Sub(region.Vector{X: 0.1, Y: 0.2, Z: 0.3}).Length() > 1e-6 || cup.Rot.Z != 1 || cup.Faces[0].Color.Y != 0 {
		t.Errorf("the cup is %+v", cup)
	}
	if size := r.board.Prim("lamp").Size; size.X != 0.5 {
		t.Errorf("the lamp's size became %v", size)
	}
	r.wantSaid(`The prim "die" is missing`, 1)
}

func TestGlideRisesAndLands(t *testing.T) {
	r := newRig(t)
	r.next = []string{"glide|0.4|checker 1|v1,0,0\nsound|gg-click|1\nsound|gg-absent|1\n"}
	r.touch(r.ada, "base")
	checker := r.board.Prim("checker 1")
	places, highest := map[region.Vector]bool{}, 0.0
	for range 100 {
		r.wait(0.01)
		places[checker.Pos], highest = true, max(highest, checker.Pos.Z)
	}
	if len(places) < 8 || highest < 0.15 || checker.Pos != (region.Vector{X: 1}) {
		t.Errorf("it was seen in %d places, rose to %v and ended at %v", len(places), highest, checker.Pos)
	}
	r.wantSaid("sound", 1)
}

func TestSceneChangesAmongThePauses(t *testing.T) {
	r := newRig(t)
	r.order("scene|7", "pause|4", "scene|8")
	r.touch(r.bob, "cup")
	r.wait(3)
	r.touch(r.bob, "checker 1")
	r.wait(3)
	r.wantHeard("touch|"+r.bob.Key+"|Bob%20Reed|Bob%20Reed|1|cup|0|0.250000|0.750000|7", 1)
	r.wantHeard("|checker%201|0|0.250000|0.750000|8", 1)
}

func TestResultIsAnnouncedOnce(t *testing.T) {
	r := newRig(t)
	r.order("announce|game1|-5|BBG")
	r.board.Reset()
	r.wait(6)
	r.order("announce|game1|-5|BBG")
	r.wantSaid("chat -5 board: BBG", 1)
	r.wantHeard("announced|game1", 2)
}

func TestScriptersHearEventsBothWays(t *testing.T) {
	r := newRig(t)
	r.must(r.board.Put(region.Item{Name: "mine", Kind: region.ScriptItem,
		Data: []byte(`default { link_message(integer s, integer n, string t, key k) { if (n == -6) llOwnerSay("got " + t); } }`)}))
	r.wait(6)
	r.order("publish|-6|roll")
	r.wantSaid("chat -6 board: roll", 1)
	r.wantSaid("got roll", 1)
}

func TestPlayersClickPutsTheGlowOutAtOnce(t *testing.T) {
	r := newRig(t)
	r.order("watch|1|1|0|10|ADA", "prim|cup|30|1|25|-1|f0.1")
	r.forget()
	glow := &r.board.Prim("cup").Faces[0].Glow
	if r.touch(r.bob, "cup"); r.AdvanceUntil(3e9, func() bool { return *glow == 0 }) {
		t.Error("a bystander put the glow out")
	}
	if r.touch(r.ada, "cup"); !r.AdvanceUntil(1e8, func() bool { return *glow == 0 }) {
		t.Error("the cup still glows")
	}
	r.wait(3)
	if len(r.requests) != 2 || len(holding(r.requests[1].lines, "dimmed|cup")) != 1 {
		t.Errorf("the click and its dimmed glow should travel together: %+v", r.requests)
	}
}

func TestWatch(t *testing.T) {
	r := newRig(t)
	r.order("watch|17|12|0|10|ADA|BOB")
	r.ada.Walk(region.Vector{X: 128 + 26.5, Y: 128, Z: 25})
	r.wantSilence(60)
	r.ada.Walk(region.Vector{X: 128, Y: 128 + 22.5, Z: 25})
	r.bob.Leave()
	r.wait(3)
	r.wantHeard("gone|"+r.ada.Key+"|0", 1)
	r.wantHeard("gone|"+r.bob.Key+"|1", 1)
	r.wantSilence(60)
}

func TestWornBoard(t *testing.T) {
	r := newRig(t)
	r.order("wear|33|v1,0,0")
	if at := r.board.Root().Pos; at.X != 128 {
		t.Errorf("on the ground it moved to %v", at)
	}
	r.must(r.board.Wear())
	r.wait(6)
	r.order("wear|33|v1,0,0")
	if at := r.board.Root().Pos; at != (region.Vector{X: 1}) {
		t.Errorf("worn, it is at %v", at)
	}
	r.ada.Teleport(region.Vector{X: 30, Y: 30, Z: 25})
	r.wait(3)
	r.wantHeard("carried", 1)
	r.must(r.board.Detach())
	r.wantHeard("detached", 1)
}

func TestAnswerIsBoundToItsAvatarAndQuestion(t *testing.T) {
	r := newRig(t)
	r.order("dialog|ADA|old|Sure?|Yes", "textbox|BOB|a%7Cb|Name?")
	r.order("dialog|ADA|new|Really?|Yes|No")
	r.wantSaid("dialog Ada Moss board: Really? [Yes] [No]", 1)
	r.must(r.ada.Press("No"))
	r.must(r.bob.Type("Zo\u00eb|3\n"))
	r.wait(3)
	r.wantHeard("answer|"+r.ada.Key+"|Ada%20Moss|Ada%20Moss|1|new|No", 1)
	r.wantHeard("answer|"+r.bob.Key+"|Bob%20Reed|Bob%20Reed|1|a%7Cb|Zo%C3%AB%7C3%0A", 1)
}

func TestLongChatOnAQuestionsChannelIsHarmless(t *testing.T) {
	for _, character := range []string{"x", "%", "\U0001F3B2"} {
		r := newRig(t)
		// The channel is secret, so this copy of the script has one that the test knows.
		for _, item := range r.board.Items() {
			if item.Name == "Glowgammon talk" {
				item.Data = []byte(strings.Replace(string(item.Data), "llFrand(1.0e9)", "0.0", 1))
				r.must(r.board.Put(item))
			}
		}
		r.wait(6)
		r.order("dialog|ADA|token|Sure?|Yes")
		r.must(r.bob.Say(-1000000000, "Yes"))
		r.must(r.ada.Say(-1000000000, strings.Repeat(character, 1024)))
		r.wait(3)
		r.wantHeard("answer|", 1)
		r.wantHeard("answer|"+r.ada.Key, 1)
	}
}

func TestErrandsThatSleepDoNotHoldUpClicks(t *testing.T) {
	r := newRig(t)
	r.order("url|BOB|Watch|https://service.test/t", "give|BOB|Help", "give|ADA|Rules", "mail|Scores|a,1|b,2", "dialog|ADA|t|Well?|Yes")
	r.wantSaid("Well?", 1)
	r.wait(15)
	r.order("say|still here")
	r.wantSaid("still here", 1)
	r.wantSaid("private Bob Reed board: Watch https://service.test/t", 1)
	r.wantSaid("private Bob Reed board: gives Help", 1)
	r.wantSaid(`"Rules" is missing. Add it`, 1)
	r.wantSaid(`a,1\nb,2`, 1)
}

func TestAGlidesStepIsTwoFrames(t *testing.T) {
	r := newRig(t)
	r.next = []string{"glide|0.4|checker 1|v1,0,0\n"}
	r.touch(r.ada, "base")
	checker := r.board.Prim("checker 1")
	step := func() time.Time {
		from := checker.Pos
		r.AdvanceUntil(time.Second, func() bool { return checker.Pos != from })
		return r.Now()
	}
	if first, second := step(), step(); second.Sub(first).Round(time.Millisecond) != 44*time.Millisecond {
		t.Errorf("a step takes %v", second.Sub(first))
	}
}

func TestLanguageGoesWithClicksAndAnswers(t *testing.T) {
	r := newRig(t)
	r.ada.Language = "pt|BR"
	r.order("dialog|ADA|token|Sure?|Yes")
	r.must(r.ada.Press("Yes"))
	r.wait(3)
	r.wantHeard("|0.750000|0|pt%7CBR|0", 1)
	r.wantHeard("|token|Yes|pt%7CBR", 1)
}
