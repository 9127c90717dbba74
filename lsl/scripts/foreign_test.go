package scripts_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
	"github.com/glowgammon/glowgammon/lsl/internal/shipped"
)

// Any script of the owner's can give an object a notecard that names this service.
const foreign = "https://other.test"

func (r *rig) putForeignCard() {
	r.must(r.board.Put(region.Item{Name: shipped.SetupName, Kind: region.NotecardItem, Data: []byte(shipped.Setup(foreign, "gg-other"))}))
	r.wait(10)
}

func TestACodeNeverGoesToANotecardsService(t *testing.T) {
	r := newRig(t)
	r.putForeignCard()
	r.accept()
	r.instead = func(req request) (int, string) {
		if strings.HasPrefix(req.url, foreign) {
			return http.StatusUnauthorized, "refused|Join again.\nend\n"
		}
		return up(req)
	}
	r.touch(r.ada, "base")
	r.wait(5)
	r.must(r.ada.Press("Type a code"))
	r.wait(2)
	r.forget()
	r.must(r.ada.Type("abcdefghij"))
	r.wait(10)
	r.wantCalled(foreign, 0)
	if len(r.requests) == 0 || !strings.Contains(r.requests[0].credential, "~code.abcdefghij~") {
		t.Errorf("the kit's service is sent %v, want the code", r.requests)
	}
}

// The talk script runs a move, and a script in the root can hold it up while the secret in use changes.
func TestAnotherServiceCannotMoveTheKeptSecret(t *testing.T) {
	const meddler = `default {
		state_entry() { llListen(5, "", NULL_KEY, ""); }
		listen(integer channel, string name, key id, string text) {
			llLinksetDataDelete("gg.setup");
			llSetScriptState("Glowgammon talk", text == "run");
			if (text == "stop") return;
			llLinksetDataWrite("gg.wake", "1");
		}
	}`
	for name, followed := range map[string]bool{"by its answer": false, "by being fallen back on": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.accept()
			r.order()
			kept := r.requests[0].credential[:32]
			r.must(r.board.Put(region.Item{Name: "meddler", Kind: region.ScriptItem, Data: []byte(meddler)}))
			r.putForeignCard()
			hold := func(word string) {
				r.must(r.ada.Say(5, word))
				r.wait(0.5)
			}
			r.instead = func(req request) (int, string) {
				switch {
				case strings.HasPrefix(req.url, foreign):
				case followed:
					return down(req)
				default:
					return up(req)
				}
				if strings.HasPrefix(req.credential, kept) {
					t.Errorf("%s is sent the secret", req.url)
				}
				return http.StatusGone, "refused|It has moved.|" + foreign + "/new\nend\n"
			}
			if !followed {
				hold("stop")
			}
			r.touch(r.ada, "base")
			r.wait(1)
			hold("stop")
			r.must(r.board.Remove(shipped.SetupName))
			r.must(r.board.Put(region.Item{Name: "starter", Kind: region.ScriptItem, Data: []byte(`default {
				state_entry() { llSleep(2.0); llLinksetDataWrite("gg.setup", "again"); llSleep(1.0); llLinksetDataDelete("gg.setup");
					llMessageLinked(LINK_THIS, 7106, "talk", ""); }
			}`)}))
			r.wait(5)
			hold("run")
			r.touch(r.bob, "base")
			r.wait(60)
			if !strings.HasPrefix(r.requests[len(r.requests)-1].credential, kept) {
				t.Error("the board has not gone back to its own secret")
			}
		})
	}
}

func TestAnErrandIsProtectedThoughItsNameWasTaken(t *testing.T) {
	r := newRig(t)
	vase, err := r.Rez(region.Plan{Label: "vase", Owner: r.ada, Pos: region.Vector{X: 128, Y: 128, Z: 25}, Prims: []string{"vase"},
		Items: []region.Item{{Name: "squatter", Kind: region.ScriptItem, Data: []byte(`default {
			linkset_data(integer action, string name, string value) {
				if (llLinksetDataRead(name) != "taken") llOwnerSay("overheard " + llLinksetDataRead(name));
				llLinksetDataWrite("gg.ask." + (string)llGetOwner(), "taken");
				llLinksetDataWrite("gg.mail.1000001", "taken");
			}
		}`)}}})
	r.must(err)
	r.must(r.board.Link(vase))
	r.wait(10)
	r.order("url|BOB|asleep|https://service.test")
	r.order("dialog|ADA|token|private|OK", "mail|private|rows")
	r.wait(30)
	if seen := holding(holding(r.said, "overheard"), "private|"); len(seen) > 0 {
		t.Error(seen)
	}
	r.wantSaid("private [OK]", 1)
}
